#!/usr/bin/env python3
"""Measures how many random Expert games `pennant autoplay` wins, and what a game costs.

The games have a fresh seed, which is printed. Their CPU time is compared with the time that Simon
Tatham's Mines takes to deal an Expert board, and the two take turns. `pennant play` plays some of the
games again, to confirm their results. Exits with 1 if a target is missed.

Needs `sgt-mines` (Debian's sgt-puzzles), and ms_toollib (PyPI) for what it shares with dealing.py.
"""

import argparse
import json
import math
import os
import secrets
import shutil
import sys
import tempfile
from pathlib import Path

from dealing import ROOT, Table, run

EXPERT = "--level expert --deal random --set first_click=safe"
TURNS = 10
PEER_BOARDS_A_TURN = 200
CONFIRMED_A_TURN = 10
LEAST_WON = 0.405
MOST_TIMES_THE_PEER = 3


def confirm(pennant: str, game: dict) -> None:
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "game.board")
        board.write_text("\n".join(game["layout"]))
        command = [pennant, "play", "--json", "--board", str(board), "--moves", "-"]
        played = json.loads(run(command, "\n".join(game["moves"]))[1][0])
    assert played["status"] == game["status"], game["code"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=secrets.randbits(48), help="repeat an earlier run")
    arguments = parser.parse_args()
    peer = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if peer is None:
        parser.error("install sgt-puzzles")
    print(f"Seed {arguments.seed}\n", flush=True)

    count = math.ceil(arguments.games / TURNS)
    won, own_seconds, peer_seconds = 0, 0.0, 0.0
    for turn in range(TURNS):
        peer_seconds += run([peer, "--generate", str(PEER_BOARDS_A_TURN), "30x16n99"])[0]
        options = f"{EXPERT} --count {count} --seed {arguments.seed + turn}"
        seconds, lines = run([arguments.pennant, "autoplay", "--json", *options.split()])
        games = [json.loads(line) for line in lines]
        own_seconds += seconds
        won += sum(game["status"] == "won" for game in games)
        for game in games[:CONFIRMED_A_TURN]:
            confirm(arguments.pennant, game)

    played = TURNS * count
    share = won / played
    error = math.sqrt(share * (1 - share) / played)
    own, theirs = own_seconds / played, peer_seconds / (TURNS * PEER_BOARDS_A_TURN)
    table = Table()
    rate = f"{share:.2%} ± {100 * error:.2f}"
    table.row(f"Won, of {played:,} Expert games", "", rate, "", f"{LEAST_WON:.1%}", share >= LEAST_WON)
    times = f"{1000 * theirs:.3g} ms", f"{1000 * own:.3g} ms", f"{own / theirs:.2f}"
    limit = f"{MOST_TIMES_THE_PEER} or less"
    table.row("CPU time of a game", *times, limit, own <= MOST_TIMES_THE_PEER * theirs)
    return 0 if table.all_met else 1


if __name__ == "__main__":
    sys.exit(main())
