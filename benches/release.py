#!/usr/bin/env python3
"""Compares this build with a released one, on the work of the other benchmarks.

The two programs take turns, so that a busy moment weighs on both alike. A ratio is the median of
the turns' ratios. Exits with 1 if this build is over a tenth worse in any row.

Needs what `window.py` needs, and PENNANT_SAMPLES for the odds.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import window
from dealing import CASES, HUGE
from no_guess_rules import ROOT, cpu_seconds_of_children
from rules import HUGE_BOARD

MOST_RATIO = 1.1
COUNTING_RULES = ["classic", "knight", "cross", "torus", "hex", "diamond"]

Figures = dict[str, float]


class Comparison:
    def __init__(self, released: Path, own: Path, turns: int) -> None:
        self.released, self.own, self.turns = released, own, turns
        self.missed: list[str] = []
        print("| Measure | Release | This build | Ratio |\n|---|--:|--:|--:|")

    def rows(self, measure: Callable[[Path, int], Figures], turns: int) -> None:
        """`measure` is given a program and a seed, and names its figures."""
        pairs = [(measure(self.released, seed), measure(self.own, seed)) for seed in range(turns)]
        for name in pairs[0][0]:
            theirs, ours = (median(pair[side][name] for pair in pairs) for side in (0, 1))
            ratio = median(own[name] / released[name] for released, own in pairs)
            print(f"| {name} | {theirs:.3g} | {ours:.3g} | {ratio:.2f} |", flush=True)
            if ratio > MOST_RATIO:
                self.missed.append(name)

    def command(self, name: str, arguments: str, given: str = "") -> None:
        """Compares CPU time. SEED in the arguments stands for the turn's."""

        def measure(pennant: Path, seed: int) -> Figures:
            before = cpu_seconds_of_children()
            output(pennant, arguments.replace("SEED", str(seed)), given)
            return {f"{name}, ms": 1000 * (cpu_seconds_of_children() - before)}

        with one_core():
            self.rows(measure, self.turns)


@contextmanager
def one_core() -> Iterator[None]:
    """Cores can differ in speed by half, and two programs that take turns tend to keep one each."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    yield
    os.sched_setaffinity(0, cores)


def output(pennant: Path, arguments: str, given: str = "") -> str:
    home = {"PENNANT_HOME": str(pennant.parent)}
    return subprocess.check_output([pennant, *arguments.split()], input=given, text=True, cwd=pennant.parent, env=home)


def compare_dealing(comparison: Comparison) -> None:
    for case in [*CASES, HUGE]:
        board = f"--size {case.size} --mines {case.mines} --count {case.boards}"
        comparison.command(f"No-guess {case}, {case.boards} at once", f"generate --json {board} --seed SEED")
    lines = (Path(os.environ["PENNANT_SAMPLES"]) / "positions.jsonl").read_text().splitlines()
    positions = "\n\n".join("\n".join(json.loads(line)["position"]) for line in lines)
    comparison.command(f"Exact odds of {len(lines)} positions", "solve - --mines 99 --json", positions)
    for rule in COUNTING_RULES:
        options = f"--rule {rule} --deal random --seed SEED {' '.join(HUGE_BOARD)}"
        comparison.command(f"Random 1000×1000, {rule}", f"generate {options}")


def compare_rules(comparison: Comparison) -> None:
    """Each of the release's rules, on the board that was then its largest level."""
    listed = map(json.loads, output(comparison.released, "list --json").splitlines())
    for rule in (plugin["name"] for plugin in listed if plugin["kind"] == "rule"):
        dealt = output(comparison.released, f"generate --json --deal random --level expert --rule {rule}")
        rows = json.loads(dealt)["layout"]
        mines = sum(sign not in "._" for sign in "".join(rows))
        board = f"--rule {rule} --size {len(rows[0])}x{len(rows)} --mines {mines}"
        for deal in ("random", "no-guess"):
            comparison.command(f"{rule}, {deal}", f"generate --json {board} --deal {deal} --seed SEED")


def compare_window(comparison: Comparison) -> None:
    def launches(pennant: Path, _: int) -> Figures:
        expert, huge = (window.launch(desk, [pennant, *board], True) for board in (window.EXPERT, window.HUGE))
        return {
            "Time to first window, ms": expert["startup"],
            "Resident memory, MiB": expert["resident"],
            "First click to frame, ms": expert["click"],
            "Opening all of 1000×1000, ms": huge["click"],
            "Peak memory for that, MiB": huge["peak"],
        }

    def games(pennant: Path, _: int) -> Figures:
        frames = window.theme_frames_ms(desk, pennant, "ocean")
        return {
            "Click to frame, ms": median(window.later_clicks_ms(desk, pennant)),
            "Frame of the theme `ocean`, ms": median(frames),
            "Its 95th percentile, ms": quantiles(frames, n=20)[-1],
            "Idle CPU, %": window.idle_percents(desk, [[pennant, *window.EXPERT]])[0],
        }

    with window.virtual_desk() as desk:
        comparison.rows(launches, comparison.turns)
        comparison.rows(games, -(-comparison.turns // 4))


PARTS = {"dealing": compare_dealing, "rules": compare_rules, "window": compare_window}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="the released program")
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--turns", type=int, default=21, help="turns for each figure")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        # Out of their checkouts, both programs use the plugins that they were built with.
        released = window.uncached(Path(shutil.copy(arguments.released, f"{folder}/released")))
        own = window.uncached(Path(shutil.copy(arguments.pennant, f"{folder}/own")))
        comparison = Comparison(released, own, arguments.turns)
        for name, compare in PARTS.items():
            if arguments.only in (None, name):
                compare(comparison)
    if comparison.missed:
        print(f"over a tenth worse: {'; '.join(comparison.missed)}", file=sys.stderr)
    return 1 if comparison.missed else 0


if __name__ == "__main__":
    sys.exit(main())
