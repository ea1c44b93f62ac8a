#!/usr/bin/env python3
"""Times no-guess boards under every rule, very large boards, and large puzzles, and judges the boards.

The unit is a *deal*: the CPU time in which Simon Tatham's Mines makes one Expert board, in the same
run. Pennant is timed as whole processes, so its times include starting up and compiling the rule.
With `--other`, the boards are also held against those of another build. Exits with 1 if a target is
missed.

Needs `sgt-mines` (Debian's sgt-puzzles).
"""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, variance

from no_guess_rules import ROOT, cpu_seconds_of_children, rules_in

BOARDS = 20
MOST_DEALS = {"scripts/rules": 5, "benches/extra_rules": 10}
MOST_GROWTH = 3
HARD_BOARDS = 300
LEAST_SPEED_OF_HARD = 5
PUZZLES = [("area", "50x50", 1000), ("ledger", "100x100", 4000)]
MOST_DEALS_FOR_A_PUZZLE = 1500
# A mean is worse only if it lies so many standard errors beyond the other build's.
MOST_ERRORS = 3
PARTS = ["rules", "large", "hard", "puzzles"]


@dataclass
class Board:
    rows: list[str]
    givens: int
    labels: list[str]
    depth: int | None

    def clustering(self) -> float:
        """The mines among the eight cells around a mine, on average."""
        mines = {(x, y) for y, row in enumerate(self.rows) for x, cell in enumerate(row) if cell not in "._"}
        around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        return mean(sum((x + dx, y + dy) in mines for dx, dy in around) for x, y in mines)

    def spread(self) -> float:
        """The entropy of the labels, in bits."""
        shares = [count / len(self.labels) for count in Counter(self.labels).values()]
        return -sum(share * math.log2(share) for share in shares)


# Each with the sign of a change for the worse.
QUALITIES: list[tuple[str, Callable[[Board], float | None], int]] = [
    ("Givens", lambda board: board.givens, 1),
    ("Clustering", Board.clustering, 1),
    ("Spread of labels", Board.spread, -1),
    ("Depth", lambda board: board.depth, -1),
]


def timed(command: list[str]) -> tuple[float, str]:
    """A command's CPU seconds and output."""
    before = cpu_seconds_of_children()
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return cpu_seconds_of_children() - before, output


def generate(pennant: str, rule: str, options: str) -> list[str]:
    return [pennant, "generate", "--json", "--seed", "1", "--rule", rule, *options.split()]


def boards_of(pennant: str, rule: str) -> list[Board]:
    output = timed(generate(pennant, rule, f"--level expert --count {BOARDS} --labels --grade"))[1]
    boards = []
    for board in map(json.loads, output.splitlines()):
        labels = [label for row in board["labels"] for label in row if label not in ("_", "*", "~")]
        givens = len(board["givens"]) + len(board.get("shown_mines", []))
        boards.append(Board(board["layout"], givens, labels, board["depth"]))
    return boards


class Bench:
    def __init__(self, pennant: str, mines: str) -> None:
        self.pennant, self.mines = pennant, mines
        self.missed: list[str] = []

    def deal(self) -> float:
        """It is measured anew for each table, as the speed of a machine drifts."""
        return timed([self.mines, "--generate", "200", "30x16n99"])[0] / 200

    def row(self, work: str, columns: list[str], is_met: bool) -> None:
        print(f"| {' | '.join([work, *columns, 'yes' if is_met else 'NO'])} |", flush=True)
        if not is_met:
            self.missed.append(work)

    def rules(self, rules: list[tuple[Path, int]]) -> None:
        deal = self.deal()
        print(f"\nA deal is {1000 * deal:.2f} ms.\n")
        print("| No-guess, largest level | ms | Deals | Most deals | Met |\n|---|--:|--:|--:|---|")
        for rule, most in rules:
            seconds = timed(generate(self.pennant, str(rule), f"--level expert --count {BOARDS}"))[0] / BOARDS
            self.row(rule.stem, [f"{1000 * seconds:.2f}", f"{seconds / deal:.2f}", str(most)], seconds <= most * deal)

    def quality(self, other: str, rules: list[Path]) -> None:
        print(f"\n| Other build, this build | {' | '.join(name for name, _, _ in QUALITIES)} | Met |")
        print(f"|---|{'--:|' * len(QUALITIES)}---|")
        for rule in rules:
            try:
                # Each build has shipped rules of its own, which may use keys that the other lacks.
                theirs = boards_of(other, rule.stem if rule.parent.name == "rules" else str(rule))
            except subprocess.CalledProcessError:
                print(f"| {rule.stem} | The other build cannot deal it |", flush=True)
                continue
            ours = boards_of(self.pennant, str(rule))
            columns, is_met = [], True
            for _, measure, worse in QUALITIES:
                before, after = ([x for x in map(measure, boards) if x is not None] for boards in (theirs, ours))
                if min(len(before), len(after)) < 2:
                    columns.append("unknown")
                    continue
                error = math.sqrt(variance(before) / len(before) + variance(after) / len(after))
                is_worse = worse * (mean(after) - mean(before)) > MOST_ERRORS * error
                columns.append(f"{mean(before):.2f}, {mean(after):.2f}{' (worse)' if is_worse else ''}")
                is_met &= not is_worse
            self.row(f"{rule.stem} boards", columns, is_met)

    def large(self) -> None:
        print("\n| 18% mines | 100×100, µs a cell | 1000×1000, µs a cell | Ratio | Most | Givens | Met |")
        print("|---|--:|--:|--:|--:|--:|---|")
        for rule in ["liar", "negation"]:
            small = timed(generate(self.pennant, rule, f"--size 100x100 --mines 1800 --count {BOARDS}"))[0]
            large, output = timed(generate(self.pennant, rule, "--size 1000x1000 --mines 180000"))
            small, board = 100 * small / BOARDS, json.loads(output)
            columns = [f"{small:.2f}", f"{large:.2f}", f"{large / small:.2f}", str(MOST_GROWTH)]
            is_met = board["no_guess"] and large <= MOST_GROWTH * small
            self.row(f"{rule} at 1000×1000", [*columns, str(len(board["givens"]))], is_met)

    def hard(self) -> None:
        options = f"--level expert --difficulty hard --count {HARD_BOARDS}"
        deal, seconds = self.deal(), timed(generate(self.pennant, "classic", options))[0] / HARD_BOARDS
        print("\n| Work | ms | Times as fast as a deal | Least | Met |\n|---|--:|--:|--:|---|")
        columns = [f"{1000 * seconds:.2f}", f"{deal / seconds:.1f}", str(LEAST_SPEED_OF_HARD)]
        self.row("Classic Expert, hard", columns, deal >= LEAST_SPEED_OF_HARD * seconds)

    def puzzles(self) -> None:
        deal = self.deal()
        print("\n| Puzzle | s | Deals | Most deals | Givens | Clues | Met |\n|---|--:|--:|--:|--:|--:|---|")
        for rule, size, mines in PUZZLES:
            seconds, output = timed(generate(self.pennant, rule, f"--deal puzzle --size {size} --mines {mines}"))
            board = json.loads(output)
            clues = sum(map(len, board["layout"])) - mines - len(board["clueless"])
            columns = [f"{seconds:.2f}", f"{seconds / deal:.0f}", str(MOST_DEALS_FOR_A_PUZZLE)]
            is_met = seconds <= MOST_DEALS_FOR_A_PUZZLE * deal
            self.row(f"{rule} {size}/{mines}", [*columns, str(len(board["givens"])), str(clues)], is_met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    parser.add_argument("--other", help="a build whose boards those of this one must match in quality")
    parser.add_argument("--part", action="append", choices=PARTS, help="measure only these parts")
    parser.add_argument("rules", nargs="*", help="measure only these rules")
    arguments = parser.parse_args()
    mines = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if mines is None:
        parser.error("install sgt-puzzles")

    bench, parts = Bench(arguments.pennant, mines), arguments.part or PARTS
    rules = [(rule, most) for folder, most in MOST_DEALS.items() for rule in rules_in(ROOT / folder)]
    rules = [(rule, most) for rule, most in rules if not arguments.rules or rule.stem in arguments.rules]
    if "rules" in parts:
        bench.rules(rules)
    for part, measure in [("large", bench.large), ("hard", bench.hard), ("puzzles", bench.puzzles)]:
        if part in parts:
            measure()
    if arguments.other:
        bench.quality(arguments.other, [rule for rule, _ in rules])
    if bench.missed:
        print(f"missed a target: {', '.join(bench.missed)}", file=sys.stderr)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
