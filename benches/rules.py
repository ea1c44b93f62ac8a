#!/usr/bin/env python3
"""Times compiling a rule and dealing one random board, and prints two tables.

The first has each shipped rule at its largest level. The second has the rules whose clues only
count, on 1000x1000, as a ratio to Classic in the same run. Each figure is the median CPU time of
a whole `pennant generate` process. Exits with 1 if a rule misses a target.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import median

from no_guess_rules import ROOT, cpu_seconds_of_children

MOST_MILLISECONDS = 200
# The most times Classic on the huge board. A mask or a dye adds a Lua call for each cell.
MOST_RATIOS = {"classic": 1, "knight": 2, "cross": 2, "torus": 2, "hex": 2, "diamond": 6, "multiple": 6}
HUGE_BOARD = ["--size", "1000x1000", "--density", "15"]


def milliseconds(pennant: Path, rule: Path, board: list[str], seed: int) -> float:
    options = ["--rule", str(rule), "--deal", "random", "--seed", str(seed), *board]
    before = cpu_seconds_of_children()
    subprocess.run([pennant, "generate", *options], check=True, stdout=subprocess.DEVNULL)
    return 1000 * (cpu_seconds_of_children() - before)


def medians(pennant: Path, rules: list[Path], board: list[str], runs: int) -> dict[str, float]:
    """The rules take turns, so that a busy moment weighs on them all alike."""
    rounds = [[milliseconds(pennant, rule, board, seed) for rule in rules] for seed in range(runs)]
    return {rule.stem: median(times) for rule, times in zip(rules, zip(*rounds))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--runs", type=int, default=11, help="runs for each figure")
    arguments = parser.parse_args()
    folder = ROOT / "scripts/rules"

    shipped = sorted(folder.glob("*.lua"))
    largest = medians(arguments.pennant, shipped, ["--level", "expert"], arguments.runs)
    print("| Rule | Largest level, ms |\n|---|--:|")
    for rule, time in largest.items():
        print(f"| {rule} | {time:.1f} |")

    counting = [folder / f"{rule}.lua" for rule in MOST_RATIOS]
    huge = medians(arguments.pennant, counting, HUGE_BOARD, arguments.runs)
    print("\n| Rule | 1000×1000, ms | Times Classic | Limit |\n|---|--:|--:|--:|")
    for rule, time in huge.items():
        print(f"| {rule} | {time:.0f} | {time / huge['classic']:.2f} | {MOST_RATIOS[rule]} |")

    missed = [rule for rule, time in largest.items() if time >= MOST_MILLISECONDS]
    missed += [rule for rule, most in MOST_RATIOS.items() if huge[rule] > most * huge["classic"]]
    if missed:
        print(f"missed a target: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
