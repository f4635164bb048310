# SPDX-License-Identifier: GPL-3.0-or-later
"""Phones, right-to-left languages and Wayland."""

import shutil
import unittest

import tap
from board import Board
from case import AppTest
from desktop import BORDER_PX, stop, wait
from games import resigned_game, saved_game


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
