#!/usr/bin/env python3
"""Deals no-guess boards for each shipped rule at its largest level, and prints a table.

Each board is one run of `pennant generate`, so its CPU time includes starting up and compiling
the rule. Exits with 1 if a rule misses a target.
"""

import argparse
import json
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
MOST_SECONDS = 0.5
MOST_GIVENS = 0.2
EXPERT = ("--level", "expert")


@dataclass
class Board:
    level: str
    seconds: float
    givens: int
    safe_cells: int
    no_guess: bool


def rules_in(folder: Path) -> list[Path]:
    """Leaves out the games of their own, whose boards are not meant to be cleared without a guess."""
    return [rule for rule in sorted(folder.glob("*.lua")) if "goal = " not in rule.read_text(encoding="utf-8")]


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def deal(pennant: Path, rule: Path, seed: int, where: tuple[str, ...] = EXPERT) -> Board:
    options = ["--rule", str(rule), *where, "--seed", str(seed)]
    before = cpu_seconds_of_children()
    output = subprocess.check_output([pennant, "generate", "--json", *options])
    seconds = cpu_seconds_of_children() - before
    board = json.loads(output)
    rows = board["layout"]
    cells = "".join(rows)
    level = f"{len(rows[0])}×{len(rows)}/{cells.count('*')}"
    return Board(level, seconds, len(board["givens"]), cells.count("."), board["no_guess"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--boards", type=int, default=21, help="boards for each rule")
    arguments = parser.parse_args()
    seeds = range(arguments.boards)

    print("| Rule | Level | No-guess, ms | Slowest, ms | Givens | Most givens | Failed |")
    print("|---|---|--:|--:|--:|--:|--:|")
    missed = []
    for rule in rules_in(ROOT / "scripts/rules"):
        boards = [deal(arguments.pennant, rule, seed) for seed in seeds]
        times = [board.seconds for board in boards]
        givens = [board.givens for board in boards]
        share = median(givens) / boards[0].safe_cells
        failed = sum(not board.no_guess for board in boards)
        print(
            f"| {rule.stem} | {boards[0].level} | {1000 * median(times):.0f}"
            f" | {1000 * max(times):.0f} | {median(givens):g} ({share:.1%}) | {max(givens)} | {failed} |",
            flush=True,
        )
        if median(times) >= MOST_SECONDS or share > MOST_GIVENS or failed:
            missed.append(rule.stem)
    if missed:
        print(f"missed a target: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
