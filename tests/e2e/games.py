# SPDX-License-Identifier: GPL-3.0-or-later
"""Saved games, as the app stores them."""

import datetime
import itertools
import subprocess
import uuid

FIRST_DAY = datetime.datetime(2026, 3, 1, 18, 4)
serial_numbers = itertools.count()
# With a king on the board, Master has to think.
OUT_OF_BOOK = "B:W21-31,K32:B1-12"


def stamp(time):
    return time.isoformat() + "Z"


def saved_game(moves="", level=None, **members):
    """A game between two people, or with a level, between Dark and the computer."""
    number = next(serial_numbers)
    started = FIRST_DAY + datetime.timedelta(hours=7 * (number % 900), seconds=number)
    game = {"id": str(uuid.UUID(int=number, version=4)), "started": stamp(started),
            "mode": "two-players", "moves": moves.split()}
    if level:
        game |= {"mode": "computer", "level": level, "colour": "dark"}
    if "result" in members:
        game["finished"] = stamp(started + datetime.timedelta(minutes=12))
    return game | members


def resigned_game(result, level=None, moves="11-15 22-18 15x22 25x18"):
    return saved_game(moves, level, result=result, reason="resignation")


def game_with_a_lost_man():
    """The player's first move gives a man away, so no verdict before it depends on the machine."""
    start = "W:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,9,10,11,12,15"
    return resigned_game("dark", "easy", "17-14 9x18") | {"colour": "light", "start": start}


def ask_cli(cli, *arguments, text):
    return subprocess.run([cli, *arguments], input=text, capture_output=True, text=True,
                          check=True).stdout


def play_out(cli, dark, light, seed):
    """The moves and the ending of a game between two of the computer's levels."""
    moves = []
    for level in itertools.cycle((dark, light)):
        position = " ".join(["position startpos", *(["moves", *moves] if moves else [])])
        answer = ask_cli(cli, "engine", "--level", level, "--seed", str(seed * 1000 + len(moves)),
                         text=f"{position}\ngo\n").split()[-1]
        if answer == "none":
            break
        moves.append(answer)

    fen = ask_cli(cli, "replay", "-", text=" ".join([*moves, "*"])).split()[-1]
    if ask_cli(cli, "moves", text=fen + "\n").strip():
        ending = {"result": "draw", "reason": "agreement"}
    else:
        has_pieces = all(len(pieces) > 1 for pieces in fen.split(":")[1:])
        ending = {"result": "light" if fen[0] == "B" else "dark",
                  "reason": "no-moves" if has_pieces else "no-pieces"}
    return " ".join(moves), ending
