#!/usr/bin/env python3
"""Compares no-guess dealing with Simon Tatham's Mines, and exact odds with ms_toollib.

Times are CPU time. Pennant and Mines are timed as whole processes that write a batch of boards to a
pipe; ms_toollib is timed around its calls alone. The two sides take turns, and each keeps its best
round. Exits with 1 if a target is missed.

Needs `sgt-mines` (Debian's sgt-puzzles), ms_toollib (PyPI), and PENNANT_SAMPLES for the odds.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import ms_toollib

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 3
MINE, COVERED = -1, 10  # As ms_toollib writes them.

Layout = list[str]


@dataclass
class Case:
    size: str
    mines: int
    boards: int

    def __str__(self) -> str:
        return f"{self.size.replace('x', '×')}/{self.mines}"


MIDDLING = Case("100x100", 2000, 1000)
HUGE = Case("1000x1000", 200_000, 1)
DENSE = Case("30x16", 170, 1000)
CASES = [Case("16x16", 40, 3000), Case("30x16", 99, 2000), Case("30x16", 130, 1000), DENSE, MIDDLING]


class Table:
    def __init__(self) -> None:
        self.all_met = True
        print("| Work | Peer | Pennant | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|")

    def row(self, work: str, peer: str, own: str, ratio: str, target: str, met: bool) -> None:
        self.all_met &= met
        print(f"| {work} | {peer} | {own} | {ratio} | {target} | {'yes' if met else 'NO'} |", flush=True)

    def speed(self, work: str, peer: float, own: float, target: int) -> None:
        times = f"{1000 * peer:.3g} ms", f"{1000 * own:.3g} ms"
        self.row(work, *times, f"{peer / own:.1f}", f"{target} times faster", peer >= target * own)


def run(command: list[str], given: str = "") -> tuple[float, list[str]]:
    """A command's CPU seconds and lines of output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(command, input=given, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output.splitlines()


def best_of_turns(*sides: Callable[[int], float], rounds: int = ROUNDS) -> list[float]:
    times = [[side(turn) for side in sides] for turn in range(rounds)]
    return [min(of_side) for of_side in zip(*times)]


def numbers(layout: Layout) -> list[list[int]]:
    def count(x: int, y: int) -> int:
        return sum(row[max(x - 1, 0) : x + 2].count("*") for row in layout[max(y - 1, 0) : y + 2])

    return [[MINE if c == "*" else count(x, y) for x, c in enumerate(row)] for y, row in enumerate(layout)]


def mean_3bv(layouts: list[Layout]) -> float:
    return mean(ms_toollib.cal_bbbv(numbers(layout)) for layout in layouts)


def buried_mines(layout: Layout) -> int:
    return sum(
        all("." not in near[max(x - 1, 0) : x + 2] for near in layout[max(y - 1, 0) : y + 2])
        for y, row in enumerate(layout)
        for x in range(len(row))
    )


def deal(pennant: str, case: Case, seed: int) -> tuple[float, list[Layout]]:
    """Seconds for each board, and the boards."""
    options = f"--size {case.size} --mines {case.mines} --count {case.boards} --seed {seed}"
    seconds, lines = run([pennant, "generate", "--json", *options.split()])
    boards = [json.loads(line) for line in lines]
    assert all(board["no_guess"] and not board["givens"] for board in boards), case
    return seconds / case.boards, [board["layout"] for board in boards]


def compare_dealing(table: Table, pennant: str, peer: str, case: Case) -> None:
    ids: list[str] = []
    own_layouts: list[Layout] = []

    def peer_turn(_: int) -> float:
        count = -(-case.boards // ROUNDS)
        seconds, lines = run([peer, "--generate", str(count), f"{case.size}n{case.mines}"])
        ids.extend(lines)
        return seconds / count

    def own_turn(seed: int) -> float:
        seconds, own_layouts[:] = deal(pennant, case, seed)
        return seconds

    peer_seconds, own_seconds = best_of_turns(peer_turn, own_turn)
    table.speed(f"No-guess {case}", peer_seconds, own_seconds, 25)

    decoded = (run([pennant, "generate", "--json", "--board", game])[1][0] for game in ids)
    peer_layouts = [json.loads(line)["layout"] for line in decoded]
    theirs, ours = mean_3bv(peer_layouts), mean_3bv(own_layouts)
    figures = f"{theirs:.1f}", f"{ours:.1f}", f"{ours / theirs:.3f}"
    table.row(f"Mean 3BV, {case}", *figures, "0.98 or more", ours >= 0.98 * theirs)
    if case is DENSE:
        theirs, ours = (mean(map(buried_mines, side)) for side in (peer_layouts, own_layouts))
        figures = f"{theirs:.2f}", f"{ours:.2f}", f"{ours / theirs:.2f}"
        table.row(f"Mines with no safe neighbor, {case}", *figures, "2 or less", ours <= 2 * theirs)


def compare_scale(table: Table, pennant: str) -> None:
    batch = Case(MIDDLING.size, MIDDLING.mines, 100)  # As many cells in all as the huge board.
    small, huge = best_of_turns(
        lambda seed: deal(pennant, batch, seed)[0] * batch.boards,
        lambda seed: deal(pennant, HUGE, seed)[0],
    )
    table.row(f"No-guess {HUGE}", "", f"{1000 * huge:.0f} ms", "", "Under 1 s", huge < 1)
    figures = f"{1000 * small:.0f} ns", f"{1000 * huge:.0f} ns", f"{huge / small:.2f}"
    table.row(f"Time per cell, against Pennant's {batch}", *figures, "2 or less", huge <= 2 * small)


def compare_odds(table: Table, pennant: str, samples: Path) -> None:
    lines = (samples / "positions.jsonl").read_text().splitlines()
    positions = [json.loads(line)["position"] for line in lines]
    text = "\n\n".join("\n".join(rows) for rows in positions)
    grids = [[[COVERED if c == "." else int(c) for c in row] for row in rows] for rows in positions]

    def peer_turn(_: int) -> float:
        before = time.process_time()
        for grid in grids:
            ms_toollib.cal_probability_onboard(grid, 99)
        return (time.process_time() - before) / len(grids)

    def own_turn(copies: int, *options: str) -> float:
        command = [pennant, "solve", "-", "--mines", "99", "--json", *options]
        seconds, answers = run(command, "\n\n".join([text] * copies))
        assert [json.loads(answer)["exact"] for answer in answers] == [True] * copies * len(positions)
        return seconds / len(answers)

    # A round takes only milliseconds, so it needs more of them to get past the noise. The odds alone
    # take less time than the start of the process, so they also get each position ten times.
    only = "--only", "odds"
    turns = peer_turn, lambda _: own_turn(1), lambda _: own_turn(1, *only), lambda _: own_turn(10, *only)
    peer, whole, alone, many = best_of_turns(*turns, rounds=7 * ROUNDS)
    table.speed(f"Exact odds with all proofs, each of {len(positions)} positions", peer, whole, 5)
    table.speed(f"Exact odds with `--only odds`, each of {len(positions)} positions", peer, alone, 16)
    table.speed(f"The same, each of {10 * len(positions)} positions", peer, many, 16)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    parser.add_argument("--share", type=float, default=1, help="deal this share of the boards")
    arguments = parser.parse_args()
    peer = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if peer is None or "PENNANT_SAMPLES" not in os.environ:
        parser.error("install sgt-puzzles, and set PENNANT_SAMPLES")

    table = Table()
    for case in CASES:
        case.boards = max(1, round(case.boards * arguments.share))
        compare_dealing(table, arguments.pennant, peer, case)
    compare_scale(table, arguments.pennant)
    compare_odds(table, arguments.pennant, Path(os.environ["PENNANT_SAMPLES"]))
    return 0 if table.all_met else 1


if __name__ == "__main__":
    sys.exit(main())
