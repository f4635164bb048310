# SPDX-License-Identifier: GPL-3.0-or-later
"""The pictures for the manual, from seeded games. build-aux/screenshots runs this."""

import sys
from contextlib import contextmanager
from pathlib import Path

from app import App, Home
from board import Board
from desktop import BORDER_PX, Desktop
from games import play_out, saved_game

# Who stands in for the person, and the level that they meet.
PAIRINGS = [("normal", "easy"), ("easy", "normal"), ("normal", "easy"), ("hard", "normal"),
            ("normal", "hard"), ("hard", "easy"), ("normal", "normal"), ("hard", "expert"),
            ("hard", "normal"), ("expert", "hard"), ("hard", "hard"), ("hard", "normal"),
            ("expert", "hard"), ("normal", "hard")]
ANNOTATED = """[Event "Club night"] [Result "1/2-1/2"]
1. 11-15 23-19 2. 8-11 22-17 (22-18?! 3. 15x22 25x18) 3. 4-8 17-13 {The usual way to meet it.}
4. 15-18 24-20 5. 11-15 28-24 6. 8-11 26-23 7. 9-14 31-26 *
"""


class Studio:
    def __init__(self, desktop, programs, folder):
        self.desktop, self.programs, self.folder = desktop, programs, folder
        self.history = []
        for seed, (person, level) in enumerate(PAIRINGS):
            moves, ending = play_out(programs / "checkers-cli", person, level, seed)
            self.history.append(saved_game(moves, level, assisted=seed % 5 == 1, **ending))

    @contextmanager
    def running(self, game, *files, width=920, height=640, scheme="default"):
        home = Home(self.desktop, buttons="close")
        home.set_settings(window_width=width + 2 * BORDER_PX, window_height=height + 2 * BORDER_PX)
        home.set_history(self.history)
        home.set_current(game)
        self.app = App(self.desktop, home, self.programs / "checkers", *files,
                       env={"ADW_DEBUG_COLOR_SCHEME": scheme})
        yield Board(self.app)
        self.app.stop()

    def shoot(self, name):
        """Wait until the window is still, and keep its picture."""
        path, pictures = self.folder / f"{name}.png", []

        def is_still():
            self.desktop.run("import", "-window", self.desktop.windows()[0], path)
            self.desktop.run("mogrify", "-strip", "-shave", f"{BORDER_PX}x{BORDER_PX}", path)
            pictures.append(path.read_bytes())
            return pictures[-3:] == [pictures[-1]] * 3

        self.desktop.mouse("mousemove", 0, 0)
        self.app.wait(is_still, "a still window", step_sec=0.5)

    def shoot_play(self, name, **window):
        moves = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26"
        with self.running(saved_game(moves, "hard"), **window) as board:
            board.click(board.wait_for("can move")[1])
            self.shoot(name)

    def shoot_large_board(self):
        moves = "33-28 18-23 39-33 12-18 44-39 7-12 31-27 20-24 37-31 14-20 41-37 10-14"
        with self.running(saved_game(moves, "hard", colour="light", variant="international")):
            board = Board(self.app, [50])
            board.click(board.wait_for("can move")[1])
            self.shoot("international")

    def shoot_win(self):
        with self.running(self.history[3], scheme="prefer-dark"):
            self.app.find("^Your rating rose", "label")
            self.shoot("play-dark")

    def shoot_study(self):
        path = self.desktop.folder / "club.pdn"
        path.write_text(ANNOTATED)
        with self.running(saved_game(), path):
            self.app.find("^Club night$")
            self.desktop.press(*["Page_Down"] * 6, "ctrl+e")
            self.app.find(r"^Depth 2\d$")
            self.app.find("^Keep as a Variation$")
            self.shoot("study")

    def shoot_pages(self):
        with self.running(self.history[-1]):
            self.app.click("^Review$", "push button")
            self.app.wait_to_hear("The review is complete.")
            self.app.click("^Show Your First Mistake$", "push button")
            self.shoot("review")
            for number, name in (3, "statistics"), (4, "learn"):
                self.desktop.press(f"alt+{number}")
                self.app.click(f"^{name.title()}$", "page tab")
                self.shoot(name)


def main(programs, folder):
    with Desktop() as desktop:
        studio = Studio(desktop, programs, folder)
        studio.shoot_play("play")
        studio.shoot_large_board()
        studio.shoot_win()
        studio.shoot_play("narrow", width=360)
        studio.shoot_study()
        studio.shoot_pages()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
