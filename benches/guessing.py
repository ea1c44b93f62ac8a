#!/usr/bin/env python3
"""Measures how many random games `pennant autoplay` wins, and what an Expert game costs.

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
BEGINNER = "--size 9x9 --mines 10 --deal random --set first_click=opening"
TURNS = 10
PEER_BOARDS_A_TURN = 200
CONFIRMED_A_TURN = 10
LEAST_WON = 0.41
LEAST_WON_ON_BEGINNER = 0.971
MOST_TIMES_THE_PEER = 3


def confirm(pennant: str, game: dict) -> None:
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "game.board")
        board.write_text("\n".join(game["layout"]))
        command = [pennant, "play", "--json", "--board", str(board), "--moves", "-"]
        played = json.loads(run(command, "\n".join(game["moves"]))[1][0])
    assert played["status"] == game["status"], game["code"]


def play(pennant: str, board: str, games: int, seed: int, peer: str | None) -> tuple[float, float, float, float]:
    """The share won and its standard error, and the seconds of a game and of the peer's deal."""
    count = math.ceil(games / TURNS)
    won, own_seconds, peer_seconds = 0, 0.0, 0.0
    for turn in range(TURNS):
        if peer:
            peer_seconds += run([peer, "--generate", str(PEER_BOARDS_A_TURN), "30x16n99"])[0]
        command = [pennant, "autoplay", *board.split(), "--seed", str(seed + turn), "--count"]
        seconds, [summary] = run([*command, str(count)])
        own_seconds += seconds
        won += int(summary.split()[1])
        for line in run([*command, str(CONFIRMED_A_TURN), "--json"])[1]:
            confirm(pennant, json.loads(line))
    played = TURNS * count
    share = won / played
    error = math.sqrt(share * (1 - share) / played)
    return share, error, own_seconds / played, peer_seconds / (TURNS * PEER_BOARDS_A_TURN)


def report(table: Table, games: str, share: float, error: float, least: float) -> None:
    table.row(f"Won, of {games}", "", f"{share:.2%} ± {100 * error:.2f}", "", f"{least:.1%}", share >= least)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", default=str(ROOT / "target/release/pennant"))
    parser.add_argument("--games", type=int, default=100_000, help="Expert games")
    parser.add_argument("--beginner-games", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=secrets.randbits(48), help="repeat an earlier run")
    arguments = parser.parse_args()
    peer = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if peer is None:
        parser.error("install sgt-puzzles")
    print(f"Seed {arguments.seed}\n", flush=True)

    table = Table()
    share, error, _, _ = play(arguments.pennant, BEGINNER, arguments.beginner_games, arguments.seed, None)
    report(table, f"{arguments.beginner_games:,} games of 9×9/10 with an opening", share, error, LEAST_WON_ON_BEGINNER)
    share, error, own, theirs = play(arguments.pennant, EXPERT, arguments.games, arguments.seed, peer)
    report(table, f"{arguments.games:,} Expert games", share, error, LEAST_WON)
    times = f"{1000 * theirs:.3g} ms", f"{1000 * own:.3g} ms", f"{own / theirs:.2f}"
    limit = f"{MOST_TIMES_THE_PEER} or less"
    table.row("CPU time of an Expert game", *times, limit, own <= MOST_TIMES_THE_PEER * theirs)
    return 0 if table.all_met else 1


if __name__ == "__main__":
    sys.exit(main())
