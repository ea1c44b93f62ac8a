#!/usr/bin/env python3
"""Follows Explain through hard and hardest puzzles, and tells what share of their stalls each way to argue explains.

With `--released`, it also times Explain in the window on Expert boards, in turn with that build. Exits
with 1 if an answer is wrong, or if a median time has grown by more than a tenth.
The timing needs what `window.py` needs.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from no_guess_rules import ROOT

RULES = ["classic", "knight", "liar", "districts", "double"]
METHODS = ["count", "chain", "parity", "supposition", "cases", "stated", "unknown"]
MOST_GROWTH = 1.1


def objects(pennant: Path, arguments: str, given: str = "") -> list[dict[str, Any]]:
    output = subprocess.check_output([pennant, *arguments.split(), "--json"], input=given, text=True)
    return [json.loads(line) for line in output.splitlines()]


class Puzzle:
    """A puzzle as a player has it, who flags each mine that is proved."""

    def __init__(self, pennant: Path, dealt: dict[str, Any], regions: list[object]) -> None:
        safe = [(x, y) for y, row in enumerate(dealt["layout"]) for x, sign in enumerate(row) if sign == "."]
        play = f"play --board {dealt['code']} --moves -"
        self.cells = objects(pennant, play)[0]["cells"]
        self.solution = objects(pennant, play, "".join(f"open {x},{y}\n" for x, y in safe))[0]["cells"]
        self.safe, self.is_given_up = set(safe), False
        shown = {str(total["cells"]): str(total["mines"]) for total in dealt.get("totals", [])}
        self.totals = ["regions: " + " ".join(shown.get(str(cells), ".") for cells in regions)] if regions else []

    def position(self) -> str:
        return "\n".join([*(" ".join(row) for row in self.cells), *self.totals])

    def is_over(self) -> bool:
        return self.is_given_up or all(self.cells[y][x] != "." for x, y in self.safe)

    def take(self, step: dict[str, Any]) -> None:
        if any((x, y) not in self.safe for x, y in step["safe"]) or any((x, y) in self.safe for x, y in step["mines"]):
            sys.exit(f"Explain is wrong in\n{self.position()}")
        for x, y in step["safe"]:
            self.cells[y][x] = self.solution[y][x]
        for x, y in step["mines"]:
            self.cells[y][x] = "F" if self.cells[y][x] == "." else self.cells[y][x]
        for (x, y), kind in step.get("kinds", []):
            self.cells[y][x] = "F" if kind == 1 else f"F{kind}"


def stalls(pennant: Path, rule: str, difficulty: str, count: int) -> Counter[str]:
    """The methods of the steps of more than one premise. A puzzle ends where the solver's budget runs out."""
    board = f"generate --rule {rule} --level intermediate --seed 1"
    dealt = objects(pennant, f"{board} --deal puzzle --difficulty {difficulty} --count {count}")
    layout = dealt[0]["layout"]
    mines = sum(sign != "." for row in layout for sign in row)
    whole = objects(pennant, f"generate --rule {rule} --deal random --size {len(layout[0])}x{len(layout)} --mines {mines}")[0]
    puzzles = [Puzzle(pennant, one, [total["cells"] for total in whole.get("totals", [])]) for one in dealt]
    methods: Counter[str] = Counter()
    while puzzles := [puzzle for puzzle in puzzles if not puzzle.is_over()]:
        positions = "\n\n".join(puzzle.position() for puzzle in puzzles)
        answers = objects(pennant, f"solve - --rule {rule} --mines {mines} --only step", positions)
        for puzzle, answer in zip(puzzles, answers, strict=True):
            if step := answer["step"]:
                puzzle.take(step)
                methods.update([step["method"]] if step["size"] > 1 else [])
            elif answer["complete"]:
                sys.exit(f"Explain calls this a guess:\n{puzzle.position()}")
            else:
                puzzle.is_given_up = True
                methods["unknown"] += 1
    return methods


def print_shares(pennant: Path, count: int) -> None:
    print("| Rule | Difficulty | Stalls | " + " | ".join(method.capitalize() for method in METHODS) + " |")
    print("|---|---|" + "--:|" * (1 + len(METHODS)))
    for rule in RULES:
        for difficulty in ["hard", "hardest"]:
            methods = stalls(pennant, rule, difficulty, count)
            shares = " | ".join(f"{100 * methods[method] / methods.total():.1f}%" for method in METHODS)
            print(f"| {rule.capitalize()} | {difficulty.capitalize()} | {methods.total()} | {shares} |", flush=True)


def stillness(pennant: Path) -> list[str]:
    """Gives the options for cells of one size and for no frames but those of keys, as far as a build has them."""
    options = ["--set=zoom=2", "--set=reduce_motion=true", "--set=hide_clock=true"]
    return [one for one in options if not subprocess.run([pennant, "generate", one], capture_output=True, check=False).returncode]


def compare_times(released: Path, own: Path, boards: int) -> bool:
    """Each board is swept to its next stall, and then Explain is asked."""
    from window import virtual_desk

    taken: dict[Path, list[dict[str, float]]] = {released: [], own: []}
    with virtual_desk() as desk:
        for seed in range(boards):
            code = objects(released, f"generate --level expert --difficulty hard --seed {seed}")[0]["code"]
            for pennant, presses in taken.items():
                with desk.open([pennant, "--board", code, *stillness(pennant)]) as game:
                    game.answer_ms("space")
                    for _ in range(4):
                        game.answer_ms("a")
                        presses.append(game.answer_ms("e"))
                        # The counted hint plays the cell, be it safe or a mine.
                        for key in ("e", "h", "space"):
                            game.answer_ms(key)
    print("\n| Median, ms | Other build | This build | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for name in taken[own][0]:
        theirs, ours = (median(figures[name] for figures in presses) for presses in taken.values())
        ratios.append(ours / theirs)
        print(f"| {name} | {theirs:.2f} | {ours:.2f} | {ratios[-1]:.2f} |")
    return max(ratios) <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--puzzles", type=int, default=20, help="for each rule and difficulty")
    parser.add_argument("--released", type=Path, help="a build to compare the time with")
    parser.add_argument("--boards", type=int, default=10, help="for the timing")
    arguments = parser.parse_args()
    if arguments.puzzles:
        print_shares(arguments.pennant, arguments.puzzles)
    return int(bool(arguments.released) and not compare_times(arguments.released, arguments.pennant, arguments.boards))


if __name__ == "__main__":
    sys.exit(main())
