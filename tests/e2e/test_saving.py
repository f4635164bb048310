# SPDX-License-Identifier: GPL-3.0-or-later
"""Leaving and coming back, whatever has happened to the app or its files."""

import json
import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import tap
from app import App
from board import Board
from case import AppTest
from desktop import Desktop
from games import OUT_OF_BOOK, resigned_game, saved_game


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
        self.start(saved_game(level="master", start=OUT_OF_BOOK))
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
        text = '{"version": 3, "boards": []}'
        newer = self.home.write("current.json", text)
        self.start()
        self.app.find("newer")
        self.board.play("9-13")
        self.app.stop()
        self.assertEqual(newer.read_text(), text)
        self.assertEqual(self.home.read("current.v2.json")["game"]["moves"][0], "9-13")

    def test_games_of_version_1_are_merged(self):
        ours, theirs = saved_game("11-15"), saved_game("9-13 22-18")
        past = resigned_game("dark", "easy")
        os.utime(self.home.write("current.json", json.dumps({"version": 2, "game": ours})), (0, 0))
        self.home.write("current.v1.json", json.dumps({"version": 1, "game": theirs}))
        self.home.write("history.v1.json", json.dumps({"version": 1, "games": [past]}))
        self.start()
        self.board.wait_for("can move")
        self.board.play("10-14")
        self.wait_for_moves("9-13 22-18 10-14")
        self.app.stop()
        self.assertEqual(self.home.read("history.json")["version"], 2)
        self.assertEqual([(game["id"], game["result"]) for game in self.home.history()],
                         [(past["id"], "dark"), (ours["id"], "abandoned")])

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

    def test_two_logins_finish_games_at_once(self):
        past = [resigned_game("dark", "easy") for _ in range(3)]
        self.home.set_history(past)
        self.start(saved_game(start="B:W18:B14,15"))
        desktop = self.enterContext(Desktop())
        second = App(desktop, self.home, self.programs / "checkers", env=self.env)
        self.addCleanup(self.check_end, second)

        boards = {23: self.board, 22: Board(second)}
        for board, start in zip(boards.values(), (14, 15)):
            board.wait_for("can move")
            board.click(start)
            board.centre(*board.wait_for("destination"))
        with ThreadPoolExecutor() as pool:
            for landing, board in boards.items():
                pool.submit(board.desktop.mouse, "mousemove", *board.centre(landing), "click", 1)

        self.app.wait(lambda: len(self.home.history()) == 5, "both games to be recorded")
        second.stop()
        self.app.stop()
        self.assertEqual(self.home.history()[:3], past)
        self.assertCountEqual([(game["moves"], game["result"]) for game in self.home.history()[3:]],
                              [(["14x23"], "dark"), (["15x22"], "dark")])

    def test_pages_agree_after_a_resignation_is_undone(self):
        game = saved_game(level="hard", start="B:W17:B14", result="light", reason="resignation")
        self.home.set_history([game])
        self.start(game)
        self.app.find("^Rematch$")
        self.desktop.press("ctrl+z")
        self.app.wait(lambda: self.home.history() == [], "the resignation to be withdrawn")
        self.board.play("14x21")
        self.app.find("^You Won")
        self.desktop.press("alt+2")
        self.app.find(r"^Computer \(Hard\), Won", "list item")
        self.app.stop()
        self.assertEqual([(past["id"], past["result"]) for past in self.home.history()],
                         [(game["id"], "dark")])


class FailingDisk(AppTest):
    def setUp(self):
        """A file in the folder's place stops even root, as a read-only folder would not."""
        super().setUp()
        self.start(saved_game())
        self.board.wait_for("can move")
        shutil.rmtree(self.home.data)
        self.home.data.touch()
        self.board.play("11-15")

    def test_saving_goes_on_when_there_is_room(self):
        self.app.click("^Close$", "push button")
        self.app.click("^Cancel$", "push button")
        self.app.wait_until_gone("^Quit Anyway$")
        self.app.find("^Could not save", "label")

        self.home.data.unlink()
        self.wait_for_moves("11-15")
        self.app.wait_until_gone("^Could not save", "label")
        self.desktop.press("ctrl+q")
        self.assertEqual(self.app.wait_for_exit(), 0)

    def test_quitting_anyway(self):
        self.expected_output = "Could not save: Not a directory\n"
        self.desktop.press("ctrl+q")
        self.app.click("^Quit Anyway$", "push button")
        self.assertEqual(self.app.wait_for_exit(), 0)

    def test_exporting_before_quitting(self):
        self.expected_output = "Could not save: Not a directory\n"
        exported = self.home.path / "kept.pdn"
        self.desktop.press("ctrl+w")
        self.app.click("^Export…$", "push button")
        self.app.choose_file(exported)
        self.assertEqual(self.app.wait_for_exit(), 0)
        self.assertIn("1. 11-15", exported.read_text())


if __name__ == "__main__":
    tap.main()
