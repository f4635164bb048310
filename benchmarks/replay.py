#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Time `checkers-cli replay` on an archive of 23,000 games, and on one ten times as large."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ARCHIVE_GAMES = 23_000
DISTINCT_GAMES = 100
MAX_PLIES = 60
ROUNDS = 3
MAX_SECONDS = 2
MAX_GROWTH = 12


def play_game(engine: "subprocess.Popen[str]") -> list[str]:
    assert engine.stdin and engine.stdout
    moves: list[str] = []
    while len(moves) < MAX_PLIES:
        print("position startpos moves", *moves, "\ngo depth 1", file=engine.stdin, flush=True)
        move = next(line for line in engine.stdout if line.startswith("bestmove")).split()[1]
        if move == "none":
            break
        moves.append(move)
    return moves


def make_games(cli: str) -> str:
    """Games that Easy plays against itself, with the tags that an archive has."""
    text = ""
    with subprocess.Popen([cli, "engine", "--level", "easy", "--seed", "1"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        for number in range(DISTINCT_GAMES):
            text += (f'[Event "Benchmark, game {number}"] [Black "Easy"] [White "Easy"]\n'
                     f'{" ".join(play_game(engine))} *\n')
    return subprocess.check_output([cli, "convert", "-"], input=text, text=True)


def replay(cli: str, archive: Path) -> tuple[float, int]:
    """CPU seconds and peak KiB. GNU time measures, since a child inherits Python's own peak."""
    report = subprocess.run(["time", "--format=%U %S %M", cli, "replay", archive], check=True,
                            text=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    user, system, peak_kib = report.stderr.split()
    return float(user) + float(system), int(peak_kib)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the checkers-cli to measure")
    cli = parser.parse_args().cli
    archive = make_games(cli) * (ARCHIVE_GAMES // DISTINCT_GAMES)
    seconds = []

    with tempfile.TemporaryDirectory() as folder:
        paths = {scale: Path(folder, f"{scale}.pdn") for scale in (1, 10)}
        for scale, path in paths.items():
            path.write_text(archive * scale)
        rounds = [{scale: replay(cli, path) for scale, path in paths.items()}
                  for _ in range(ROUNDS)]

    for scale in paths:
        seconds.append(statistics.median(run[scale][0] for run in rounds))
        print(f"{scale * ARCHIVE_GAMES} games, {scale * len(archive) / 1e6:.0f} MB: "
              f"{seconds[-1]:.2f} s, {max(run[scale][1] for run in rounds) / 1024:.1f} MiB")

    growth = seconds[1] / seconds[0]
    print(f"Ten times the games take {growth:.1f} times as long")
    return 0 if seconds[0] <= MAX_SECONDS and growth <= MAX_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
