#!/usr/bin/env python3
"""Times puzzles and graded boards beside their peers, and checks that they have their grades.

The first table compares CPU time with the PyPI package minesweepervariants 1.2.3 and with Simon
Tatham's Mines. The second has each shipped rule, and those in extra_rules/. A puzzle is timed as
one whole run of `pennant generate`, and graded by a second run that is given its code. Exits with 1
if a target is missed.

Needs `sgt-mines` (Debian's sgt-puzzles), and a Python of 3.12 or later that has the package.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from no_guess_rules import ROOT, cpu_seconds_of_children, rules_in

GRADES = ["easy", "medium", "hard", "hardest"]
LEAST_SHARE_ON_GRADE = 0.9
LEAST_STALLS = 4
# Two clues of Distance never prove more than each alone, so only the total can end a stall.
FEWER_STALLS = {"distance": 1}
EXPERT_BOARDS = 300
# The mines of an 8x8 puzzle, under the rules that do not allow 26, leave cells out, or need room.
MINES_ON_8X8 = {"area": 19, "balance": 24, "diamond": 16, "distance": 9, "dual": 20, "hermit": 20, "triplet": 24}


@dataclass
class Puzzle:
    board: str
    seconds: float
    is_on_grade: bool
    stalls: int


def timed(command: list[str], folder: str | None = None, check: bool = True) -> tuple[float, str]:
    """A command's CPU seconds and output."""
    before = cpu_seconds_of_children()
    done = subprocess.run(command, cwd=folder, check=check, stdin=subprocess.DEVNULL, capture_output=True)
    return cpu_seconds_of_children() - before, done.stdout.decode(errors="replace")


def peer_seconds(python: str, runs: int) -> float:
    """The median time of the peer's Classic puzzle, less that of its start-up."""
    with tempfile.TemporaryDirectory() as folder:
        command = [python, *"-m minesweepervariants -s 8 -t 26 -c V -I".split()]
        command += ["--output-path", folder, "--log-path", folder]
        # With -T it only fills a board. It then waits for a key, and fails for lack of one.
        start_up = median(timed([*command, "-T"], folder, check=False)[0] for _ in range(3))
        return median(timed(command, folder)[0] for _ in range(runs)) - start_up


def puzzles(pennant: str, rule: Path, board: str, grade: str, count: int) -> list[Puzzle]:
    generate = [pennant, "generate", "--json", "--rule", str(rule)]

    def puzzle(seed: int) -> Puzzle:
        options = f"--deal puzzle --difficulty {grade} --seed {seed} {board}"
        seconds, output = timed([*generate, *options.split()])
        graded = json.loads(timed([*generate, "--grade", "--board", json.loads(output)["code"]])[1])
        rows = graded["layout"]
        name = f"{len(rows[0])}×{len(rows)}/{sum(cell in '*234' for cell in ''.join(rows))}"
        return Puzzle(name, seconds, graded["grade"] == grade, graded["stalls"] or 0)

    return [puzzle(seed) for seed in range(count)]


def median_seconds(made: list[Puzzle]) -> float:
    return median(puzzle.seconds for puzzle in made)


def expert_seconds(pennant: str, mines: str) -> tuple[float, float]:
    """The time for each Expert board: any board of Mines, and a hard one of Pennant."""
    options = f"--json --level expert --difficulty hard --seed 1 --count {EXPERT_BOARDS}"
    command = [pennant, "generate", *options.split()]
    boards = [json.loads(line) for line in timed([*command, "--grade"])[1].splitlines()]
    assert all(board["grade"] == "hard" and not board["givens"] for board in boards)
    theirs = timed([mines, "--generate", str(EXPERT_BOARDS), "30x16n99"])[0]
    return theirs / EXPERT_BOARDS, timed(command)[0] / EXPERT_BOARDS


def compare_speed(pennant: str, mines: str, peer: float, count: int) -> list[str]:
    """Prints the first table, and returns the rows that miss their target."""
    classic = ROOT / "scripts/rules/classic.lua"
    rows = []
    for grade, target in [("hard", 20), ("hardest", 5)]:
        own = median_seconds(puzzles(pennant, classic, "--size 8x8 --mines 26", grade, count))
        rows.append((f"Classic puzzle 8×8/26, {grade}", peer, own, target))
    rows.append(("Classic no-guess 30×16/99, hard", *expert_seconds(pennant, mines), 1))
    print("| Work | Peer, ms | Pennant, ms | Ratio | Least ratio |\n|---|--:|--:|--:|--:|")
    for work, theirs, own, target in rows:
        print(f"| {work} | {1000 * theirs:.4g} | {1000 * own:.3g} | {theirs / own:.1f} | {target} |", flush=True)
    return [work for work, theirs, own, target in rows if theirs < target * own]


def meets_targets(pennant: str, rule: Path, peer: float, count: int) -> bool:
    """Prints a row of the second table."""
    first = [puzzles(pennant, rule, "", grade, count) for grade in GRADES]
    board = f"--size 8x8 --mines {MINES_ON_8X8.get(rule.stem, 26)}"
    square = [puzzles(pennant, rule, board, grade, count) for grade in GRADES[2:]]
    on_grade = [sum(puzzle.is_on_grade for puzzle in made) for made in first + square]
    seconds = [median_seconds(made) for made in first[2:]]
    stalls = [median(puzzle.stalls for puzzle in made) for made in square]
    columns = [
        rule.stem,
        first[0][0].board,
        ", ".join(map(str, on_grade[:4])),
        ", ".join(f"{1000 * own:.0f}" for own in seconds),
        ", ".join(map(str, on_grade[4:])),
        ", ".join(f"{own:g}" for own in stalls),
    ]
    print(f"| {' | '.join(columns)} |", flush=True)
    has_stalls = min(stalls) >= FEWER_STALLS.get(rule.stem, LEAST_STALLS)
    return min(on_grade) >= LEAST_SHARE_ON_GRADE * count and max(seconds) <= peer and has_stalls


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    parser.add_argument("--python", default=sys.executable, help="the Python that has minesweepervariants")
    parser.add_argument("--puzzles", type=int, default=10, help="puzzles for each figure")
    parser.add_argument("--peer-runs", type=int, default=5, help="puzzles of the peer")
    parser.add_argument("rules", nargs="*", help="measure only these rules in the second table")
    arguments = parser.parse_args()
    mines = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if mines is None:
        parser.error("install sgt-puzzles")

    count, peer = arguments.puzzles, peer_seconds(arguments.python, arguments.peer_runs)
    missed = compare_speed(arguments.pennant, mines, peer, 2 * count + 1)
    print(f"\n| Rule | First level | On grade, of {count} | Hard, hardest, ms | On grade, 8×8 | Stalls, 8×8 |")
    print("|---|---|--:|--:|--:|--:|")
    for folder in ["scripts/rules", "benches/extra_rules"]:
        rules = rules_in(ROOT / folder)
        rules = [rule for rule in rules if not arguments.rules or rule.stem in arguments.rules]
        missed += [rule.stem for rule in rules if not meets_targets(arguments.pennant, rule, peer, count)]
    if missed:
        print(f"missed a target: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
