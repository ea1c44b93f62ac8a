#!/usr/bin/env python3
"""Measures what a log of 100,000 games costs the real window, beside an empty log, and prints a table.

The two take turns on a private Xvfb. Times are medians. Exits with 1 if a target is missed.

Needs what `window.py` needs, but for `sgt-mines`.
"""

import argparse
import json
import random
import sys
import time
from pathlib import Path

from window import EXPERT, ROOT, Desk, medians, virtual_desk
from Xlib import XK, X
from Xlib.ext import xtest

GAMES = 100_000


def write_log(path: Path) -> None:
    """An Expert player who gets faster, and wins more often."""
    game = json.loads((ROOT / "tests/fixtures/history-1.jsonl").read_text().splitlines()[0])
    game["board"] |= {"width": 30, "height": 16, "mines": 99, "no_guess": True}
    chance = random.Random(1)
    with path.open("w") as log:
        for number in range(GAMES):
            skill, bbbv = number / GAMES, round(chance.gauss(170, 20))
            millis = round(1000 * bbbv / (1 + 2 * skill) * chance.lognormvariate(0, 0.15))
            game["result"] = "won" if chance.random() < 0.2 + 0.4 * skill else "lost"
            game["play"] |= {"millis": millis, "bbbv": bbbv, "bbbv_solved": bbbv}
            print(json.dumps(game, separators=(",", ":")), file=log)


def visit(desk: Desk, pennant: Path, home: Path) -> dict[str, float]:
    """Starts the game, and presses F7."""
    with desk.open(["env", f"PENNANT_HOME={home}", pennant, *EXPERT]) as game:
        game.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        desk.x.sync()
        time.sleep(0.7)
        at_start, board = game.cpu_seconds(), game.pixels_around(game.middle, 40)
        key, began = desk.x.keysym_to_keycode(XK.XK_F7), time.perf_counter()
        xtest.fake_input(desk.x, X.KeyPress, key)
        xtest.fake_input(desk.x, X.KeyRelease, key)
        while game.pixels_around(game.middle, 40) == board:
            time.sleep(0.001)
        opening = time.perf_counter() - began
        time.sleep(1.5)
        seconds = {"start": at_start, "opening": opening, "plots": game.cpu_seconds() - at_start}
        return {name: 1000 * figure for name, figure in seconds.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--runs", type=int, default=11, help="launches for each figure")
    arguments = parser.parse_args()

    with virtual_desk() as desk:
        homes = [desk.folder / "empty", desk.folder / "full"]
        for home in homes:
            home.mkdir()
        write_log(homes[1] / "history.jsonl")
        rounds = [[visit(desk, arguments.pennant.resolve(), home) for home in homes] for _ in range(arguments.runs)]
    empty, full = (medians(list(runs)) for runs in zip(*rounds))

    rows = [
        ("CPU time of the start", "start", 1.1 * empty["start"]),
        ("F7 until the window shows", "opening", 50),
        ("CPU time until the plots show", "plots", 250),
    ]
    print(f"| Measure | No games | {GAMES:,} games | Limit | Met |\n|---|--:|--:|--:|---|")
    for name, key, limit in rows:
        met = "yes" if full[key] < limit else "NO"
        print(f"| {name} | {empty[key]:.3g} ms | {full[key]:.3g} ms | {limit:.3g} ms | {met} |")
    return 0 if all(full[key] < limit for _, key, limit in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
