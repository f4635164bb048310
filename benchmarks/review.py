#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measure `checkers-cli review` on games from the usual start: its speed, how often it has a
reason, whether it finds why games were lost, and whether its blunders stand."""

import argparse
import json
import random
import re
import subprocess
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

USUAL_NODES = 60_000
FAULTS = "mistake", "blunder"

Row = dict[str, Any]


def run(cli: str, *arguments: str, text: str) -> str:
    return subprocess.run([cli, *arguments], input=text, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def review(cli: str, game: str) -> tuple[list[Row], float, float]:
    """The rows, and the seconds until the first and until the last."""
    start = time.monotonic()
    with subprocess.Popen([cli, "review", "--json", "-"], text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdin.write(game)
        process.stdin.close()
        rows = [(json.loads(line), time.monotonic() - start) for line in process.stdout]
    return [row for row, _ in rows], rows[0][1], rows[-1][1]


def count_standing(cli: str, blunders: list[list[Row]]) -> int:
    """Each is the rows of a game up to a blunder. One that changes a proved result needs no search.
    Whole games would take too long, so each of the others is judged from its position alone."""
    games = [[row["move"] for row in rows] for rows in blunders
             if len(rows) < 2 or not (rows[-2]["proved"] and rows[-1]["proved"])]
    earlier = "".join(f'[Event "?"] {" ".join(moves[:-1])} *\n' for moves in games)
    fens = [row.split("\t")[3] for row in run(cli, "replay", "-", text=earlier).splitlines()]
    alone = "".join(f'[FEN "{fen}"] {moves[-1]} *\n' for fen, moves in zip(fens, games))
    deep = run(cli, "review", "--json", "--nodes", str(100 * USUAL_NODES), "-", text=alone)
    fallen = [row for row in deep.splitlines() if json.loads(row)["verdict"] != "blunder"]
    return len(blunders) - len(fallen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the checkers-cli to measure")
    parser.add_argument("file", type=Path, help="English games, as `checkers-cli convert` writes")
    parser.add_argument("--recheck", type=int, default=0, metavar="N",
                        help="judge N of the blunders again, with a hundred times the nodes")
    options = parser.parse_args()

    verdicts: dict[bool, Counter[str]] = defaultdict(Counter)
    reasons: Counter[str] = Counter()
    blunders, waits, paces, explained = [], [], [], []

    for game in re.split(r"\n\n(?=\[)", options.file.read_text()):
        rows, first_sec, last_sec = review(options.cli, game)
        waits.append(first_sec)
        paces.append(last_sec * 60 / max(len(rows), 60))
        verdicts['[Result "1/2-1/2"]' in game].update(row["verdict"] for row in rows)
        reasons.update(row["reason"] for row in rows if row["verdict"] in FAULTS)
        blunders += [rows[:row["ply"]] for row in rows if row["verdict"] == "blunder"]
        if won := re.search(r'\[Result "(1-0|0-1)"]', game):
            losers = rows[won[1] == "1-0"::2]
            explained.append(any(row["verdict"] in FAULTS and row["score"] < 0 for row in losers))

    print(f"{len(waits)} games; the first row within {max(waits):.2f} s; 60 plies in "
          f"{sorted(paces)[len(paces) // 2]:.1f} s, and at most {max(paces):.1f} s")
    print(f"Drawn games: {verdicts[True].total()} plies, {dict(verdicts[True])}")
    print(f"Lost games with a move that loses: {sum(explained)} of {len(explained)}")
    print(f"Mistakes and blunders with a reason: {reasons.total() - reasons['score']} of "
          f"{reasons.total()}, {dict(reasons.most_common())}")

    if sample := random.Random(1).sample(blunders, min(options.recheck, len(blunders))):
        print(f"Blunders that stand: {count_standing(options.cli, sample)} of {len(sample)}")


if __name__ == "__main__":
    main()
