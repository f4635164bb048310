# SPDX-License-Identifier: GPL-3.0-or-later
"""Leaving and coming back, whatever has happened to the app or its files."""

import json
import signal

import tap
from case import AppTest
from games import resigned_game, saved_game


class Saving(AppTest):
    def test_every_way_of_closing_keeps_the_game(self):
        ways = {
            "11-15": lambda: self.app.click("^Close$", "push button"),
            "24-20": lambda: self.desktop.press("ctrl+w"),
            "8-11": lambda: self.desktop.press("ctrl+q"),
            "28-24": lambda: self.app.process.terminate(),
        }
        self.start(saved_game())
        for move, close in ways.items():
            landing = int(move.split("-")[1])
            self.board.play(move)
            close()
            self.assertEqual(self.app.wait_for_exit(), 0)
            self.restart()
            self.app.wait(lambda: landing in self.board.having("man"), "the game to resume")
        self.assertEqual(self.home.moves(), list(ways))

    def test_kill_and_resume(self):
        self.start()
        self.board.play("11-15")
        self.wait_for_plies(2)
        self.board.wait_for("can move")
        pieces = self.board.having("dark"), self.board.having("light")
        self.restart(signal.SIGKILL)
        self.board.wait_for("can move")
        self.assertEqual((self.board.having("dark"), self.board.having("light")), pieces)

    def test_quit_while_thinking(self):
        self.start(saved_game(level="master"))
        self.board.play("11-15")
        self.desktop.press("ctrl+q")
        self.assertEqual(self.app.wait_for_exit(), 0)
        self.restart()
        self.wait_for_plies(2)
        self.assertEqual(self.home.moves()[0], "11-15")

    def test_damaged_files_are_kept(self):
        whole, cut = resigned_game("dark", "easy"), resigned_game("light", "easy")
        damaged = {
            "current.json": json.dumps({"version": 1, "game": saved_game("11-15 15-19")}),
            "history.json": json.dumps({"version": 1, "games": [whole, cut]})[:-40],
        }
        for name, text in damaged.items():
            self.home.write(name, text)
        self.start()
        self.app.find("damaged")
        self.board.play("9-13")
        self.app.stop()

        self.assertEqual(self.home.moves()[0], "9-13")
        self.assertEqual([game["id"] for game in self.home.history()], [whole["id"]])
        kept = {path.read_text() for path in self.home.data.iterdir()}
        self.assertLessEqual(set(damaged.values()), kept)

    def test_newer_file_is_left_alone(self):
        text = '{"version": 2, "boards": []}'
        newer = self.home.write("current.json", text)
        self.start()
        self.app.find("newer")
        self.board.play("9-13")
        self.app.stop()
        self.assertEqual(newer.read_text(), text)
        self.assertEqual(self.home.read("current.v1.json")["game"]["moves"][0], "9-13")

    def test_window_keeps_its_size_and_state(self):
        def is_maximised():
            return "MAXIMIZED" in self.desktop.run("xprop", "-id", self.desktop.windows()[0])

        self.start()
        wide_square_px = self.board.extents(1)[2]
        self.desktop.run("xdotool", "windowsize", self.desktop.windows()[0], 700, 500)
        self.app.wait(lambda: self.board.extents(1)[2] < wide_square_px, "the board to shrink")
        self.restart()
        self.assertEqual(self.desktop.box(self.desktop.windows()[0])[2:], (700, 500))

        self.app.click("^Maximize$")
        self.app.wait(lambda: self.board.extents(1)[2] > wide_square_px, "the board to grow")
        self.restart()
        self.app.wait(is_maximised, "a maximised window")

    def test_second_start_raises_the_first(self):
        self.start(saved_game())
        windows = self.desktop.windows()
        second = self.launch()
        self.assertEqual((second.wait_for_exit(), second.output()), (0, ""))
        self.board.play("11-15")
        self.wait_for_moves("11-15")
        self.assertEqual(self.desktop.windows(), windows)


if __name__ == "__main__":
    tap.main()
