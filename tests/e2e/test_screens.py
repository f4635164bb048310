# SPDX-License-Identifier: GPL-3.0-or-later
"""Phones, right-to-left languages and Wayland."""

import itertools
import os
import shutil
import unittest
from pathlib import Path

import tap
from app import App, Home
from board import Board
from case import AppTest
from desktop import BORDER_PX, stop, wait
from games import game_with_a_lost_man, resigned_game, saved_game
from leaks import without_known_leaks

LINGUAS = Path(__file__).resolve().parents[2] / "po" / "LINGUAS"
TOUR_PATIENCE_SEC = 240
COLLECTION = """[Event "Club"] [Black "Ann"] [White "Bob"] [Date "1998.09.27"]
1. 9-13 {A rare start} (1. 11-15) 22-18 1/2-1/2

[Black "Cat"] [White "Dan"]
1. 11-15 15-19 0-1
"""


class Screens(AppTest):
    def check_phone(self, width, height, square_px):
        size = width + 2 * BORDER_PX, height + 2 * BORDER_PX
        self.home.set_history([resigned_game("dark", "hard")])
        self.start(saved_game())
        window, wide_square_px = self.desktop.windows()[0], self.board.extents(1)[2]
        self.desktop.run("xdotool", "windowsize", window, *size)
        self.app.wait(lambda: self.board.extents(1)[2] < wide_square_px, "the board to shrink")
        self.board.play("11-15", self.board.press)
        self.wait_for_moves("11-15")
        self.assertGreaterEqual(min(self.board.extents(1)[2:]), square_px)
        self.board.play("22-18")
        self.wait_for_moves("11-15 22-18")

        for keys, sign in ("alt+2", "^Search Games"), ("alt+3", "^Hard: 1"), ("F1", "^Start Here"):
            self.desktop.press(keys)
            self.app.find(sign)
            self.assertEqual(self.desktop.box(window)[2:], size)

    def test_upright_phone(self):
        self.check_phone(360, 640, square_px=40)

    def test_phone_on_its_side(self):
        self.check_phone(640, 360, square_px=32)

    @staticmethod
    def furnish(home):
        """Give the tour its games, and return a collection for it."""
        home.set_current(game_with_a_lost_man())
        home.set_history([game_with_a_lost_man() | {"names": {"light": "Ann"}},
                          resigned_game("draw") | {"reason": "agreement"},
                          resigned_game("dark", "expert") | {"assisted": True},
                          saved_game("11-15 23-19", "normal", result="abandoned"),
                          resigned_game("light", "master"),
                          resigned_game("light", "matched")
                          | {"rating": 1250, "names": {"dark": "Ann"}, "reason": "time"},
                          resigned_game("dark") | {"names": {"dark": "Ann", "light": "Bob"}}])
        collection = home.path / "club.pdn"
        collection.write_text(COLLECTION)
        return collection

    def tour(self, language, is_first_start):
        """The app's name in that language, and then the text that is cut short at 360 pixels."""
        home = Home(self.desktop)
        home.set_settings(window_width=360 + 2 * BORDER_PX, window_height=640 + 2 * BORDER_PX,
                          warn_of_losses=True, sound=False)
        files = [] if is_first_start else [self.furnish(home)]

        # gettext translates in any locale but C, and the machine may have only that. So rename it.
        (home.path / "en_US.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        env = {"LOCPATH": str(home.path), "LANG": "en_US.UTF-8", "LANGUAGE": language,
               "GTK_A11Y": "none"}
        if folder := os.environ.get("CHECKERS_SCREENSHOTS"):
            env["CHECKERS_SCREENSHOTS"] = folder

        app = App(self.desktop, home, os.environ["CHECKERS_TOUR"],
                  Path(os.environ["CHECKERS_BUILD_DIR"], "po"), *files, env=self.env | env)
        self.addCleanup(app.stop)
        self.assertEqual(app.process.wait(TOUR_PATIENCE_SEC), 0, app.output())
        return without_known_leaks(app.output()).splitlines()

    def test_no_text_is_cut_short_on_a_phone(self):
        translated = [line for line in LINGUAS.read_text().split("\n") if line[:1].isalpha()]
        for language, is_first_start in itertools.product(("en", *translated), (True, False)):
            with self.subTest(language, is_first_start=is_first_start):
                name, *faults = self.tour(language, is_first_start)
                self.assertEqual(name == "Checkers", language == "en")
                self.assertEqual(faults, [])

    def test_right_to_left_mirrors_all_but_the_board(self):
        self.start(saved_game(), GTK_DEBUG="invert-text-dir")
        moves_x, _ = self.app.locate(self.app.find("^Go to Start$"))
        self.assertLess(moves_x, self.board.centre(12)[0])
        self.assertLess(self.board.centre(12)[0], self.board.centre(9)[0])
        self.board.steer_to(11)
        self.desktop.press("Right")
        self.board.wait_for_cursor(10)

    @unittest.skipUnless(shutil.which("weston"), "needs weston")
    def test_wayland(self):
        weston = self.desktop.start("weston", "--backend=headless-backend.so", "--no-config",
                                    "--shell=kiosk-shell.so", "--socket=wayland-test")
        self.addCleanup(stop, weston)
        wait((self.desktop.folder / "wayland-test").exists, "weston")
        self.home.set_current(saved_game("11-15", "easy"))
        self.app = self.launch(GDK_BACKEND="wayland", WAYLAND_DISPLAY="wayland-test")
        self.addCleanup(self.check_end, self.app)
        self.wait_for_plies(2)
        Board(self.app).wait_for("can move")


if __name__ == "__main__":
    tap.main()
