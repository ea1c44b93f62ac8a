#!/usr/bin/env python3
"""Deals layouts under tight laws and proves published puzzles with far clues, and prints a table.

Each layout is checked here, without Pennant. The puzzles are also tried turned on their side, where
their clues read the cells in another order. Times are the CPU time of whole processes. Exits with 1 if
a target is missed.

Needs PENNANT_SAMPLES, and ms_toollib (PyPI) for what it shares with dealing.py.
"""

import argparse
import json
import math
import os
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from dealing import ROOT, Layout, Table, run

BOARDS = 5
MOST_UNPROVED = 1
LEAST_SHARE_OF_OTHERS = 0.95


def has_segments(layout: Layout) -> bool:
    return all(re.fullmatch(r"\.*\*+\.*", row) for row in layout)


def has_fours(layout: Layout) -> bool:
    left = {(x, y) for y, row in enumerate(layout) for x, cell in enumerate(row) if cell == "*"}
    while left:
        group = [left.pop()]
        for x, y in group:
            beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= beside
            group.extend(beside)
        if len(group) != 4:
            return False
    return True


def has_bridges(layout: Layout) -> bool:
    columns = [[y for y, cell in enumerate(column) if cell == "*"] for column in zip(*layout)]
    return all(
        len(one) == len(other) and all(abs(a - b) <= 1 for a, b in zip(one, other))
        for one, other in pairwise(columns)
    )


@dataclass
class TightLaw:
    rule: Path
    size: str
    mines: int
    is_lawful: Callable[[Layout], bool]


def with_ten_rows(bridge: Path, folder: Path) -> Path:
    """The sample is written for six rows."""
    text = bridge.read_text()
    for six, ten in [("rep(6)", "rep(10)"), ("0, 5", "0, 9"), ("h == 6", "h == 10")]:
        assert six in text, six
        text = text.replace(six, ten)
    (folder / bridge.name).write_text(text)
    return folder / bridge.name


def deal(table: Table, pennant: str, law: TightLaw, kind: str) -> None:
    options = f"--size {law.size} --mines {law.mines} --deal {kind} --count {BOARDS} --seed 1 --json"
    seconds, lines = run([pennant, "generate", "--rule", str(law.rule), *options.split()])
    layouts: list[Layout] = [json.loads(line)["layout"] for line in lines]
    good = {"".join(rows) for rows in layouts if law.is_lawful(rows) and "".join(rows).count("*") == law.mines}
    work = f"`{law.rule.name}` {law.size.replace('x', '×')}/{law.mines}, {kind}"
    figure = f"{1000 * seconds / BOARDS:.0f} ms each"
    table.row(work, "", figure, f"{len(good)} of {BOARDS}", "Dealt, each lawful and another", len(good) == BOARDS)


def prove(table: Table, pennant: str, work: str, boards: list[Layout], least: int, folder: Path) -> None:
    file, proved, longest = folder / "puzzle.board", 0, 0.0
    for board in boards:
        file.write_text("\n".join(board))
        seconds, lines = run([pennant, "generate", "--rule", "area", "--board", str(file), "--grade", "--json"])
        report = json.loads(lines[0])
        proved += report["no_guess"] and report["grade"] is not None
        longest = max(longest, seconds)
    figures = f"{1000 * longest:.0f} ms at most", f"{proved} of {len(boards)}"
    table.row(work, "", *figures, f"{least} proved and graded", proved >= least)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    arguments = parser.parse_args()
    if "PENNANT_SAMPLES" not in os.environ:
        parser.error("set PENNANT_SAMPLES")
    samples = Path(os.environ["PENNANT_SAMPLES"])
    printed = map(json.loads, (samples / "levels/printed.jsonl").read_text().splitlines())
    published: list[Layout] = [puzzle["board"] for puzzle in printed if puzzle["rule"] == "area"]
    turned = [["".join(row) for row in zip(*reversed(board))] for board in published]

    table = Table()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for law in [
            TightLaw(samples / "rules/segment.lua", "30x16", 99, has_segments),
            TightLaw(samples / "rules/fours.lua", "16x16", 60, has_fours),
            TightLaw(with_ten_rows(samples / "rules/bridge.lua", folder), "10x10", 30, has_bridges),
        ]:
            for kind in ["random", "no-guess"]:
                deal(table, arguments.pennant, law, kind)
        prove(table, arguments.pennant, "Published Kurotto", published, len(published) - MOST_UNPROVED, folder)
        least = math.ceil(LEAST_SHARE_OF_OTHERS * len(turned))
        prove(table, arguments.pennant, "The same, turned", turned, least, folder)
    return 0 if table.all_met else 1


if __name__ == "__main__":
    sys.exit(main())
