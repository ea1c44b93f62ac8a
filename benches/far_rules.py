#!/usr/bin/env python3
"""Deals no-guess 16×16 boards under the rules whose clues read far, and prints a table.

The peer is Liar at its largest level, dealt in the same run. Exits with 1 if a rule takes over five
times as long, or deals a board that needs a guess.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from no_guess_rules import EXPERT, ROOT, deal

MOST_TIMES_LIAR = 5
BOARDS = {
    "liar": EXPERT,
    "eyesight": ("--size", "16x16", "--mines", "64"),
    "area": ("--level", "intermediate"),
    "distance": ("--level", "intermediate"),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--boards", type=int, default=21, help="boards for each rule")
    arguments = parser.parse_args()

    print("| Rule | Board | No-guess, ms | Times Liar | Slowest, ms | Median givens |")
    print("|---|---|--:|--:|--:|--:|")
    medians, missed = {}, []
    for name, options in BOARDS.items():
        rule = ROOT / f"scripts/rules/{name}.lua"
        boards = [deal(arguments.pennant, rule, seed, options) for seed in range(arguments.boards)]
        times = [board.seconds for board in boards]
        medians[name] = median(times)
        ratio = medians[name] / medians["liar"]
        print(
            f"| {name} | {boards[0].level} | {1000 * medians[name]:.0f} | {ratio:.2f}"
            f" | {1000 * max(times):.0f} | {median(board.givens for board in boards):g} |",
            flush=True,
        )
        if ratio > MOST_TIMES_LIAR or not all(board.no_guess for board in boards):
            missed.append(name)
    if missed:
        print(f"missed a target: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
