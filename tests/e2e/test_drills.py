# SPDX-License-Identifier: GPL-3.0-or-later
"""Practising a document with its moves hidden."""

import json

import tap
from app import APP_ID
from board import Board
from case import AppTest

REPERTOIRE = "1. 11-15 23-19 {A <b> note} (1... 24-20 2. 15-19) 2. 8-11 *"
PROBLEMS = """[Event "Shot"] [Result "1-0"] [FEN "B:W21,23,24,29:B6,10,12,15"] 15-19 24x15 10x26 *
[Event "Faulty"] 11-18 *
[Event "Block"] [Result "0-1"] [FEN "W:WK14,K27:BK5"] *
"""


class Practice(AppTest):
    def activate(self, action, parameter):
        self.desktop.run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
                         f"/{APP_ID.replace('.', '/')}/window/1", "--method",
                         "org.gtk.Actions.Activate", action, f"[<{parameter}>]", "{}")

    def practise(self, text):
        self.activate("practise-text", json.dumps(text))
        self.app.find("^You Play")
        return Board(self.app)

    def test_missed_line_comes_back_after_restart(self):
        self.start()
        board = self.practise(REPERTOIRE)
        board.play("11-15", board.press)
        board.expect(19, "light man")
        self.assertFalse(self.app.find_all("A <b> note"))
        board.play("8-11", board.press)
        self.app.find("A <b> note")
        self.app.find("^1 of 2 lines done$")
        self.desktop.press("Return")
        board.play("11-15")
        board.play("9-13")
        self.app.find("^9-13 is not the move")
        board.expect(9, "dark man, can move")
        self.restart()

        board = self.practise(REPERTOIRE)
        self.app.find("^You missed this line last time")
        board.play("11-15")
        board.play("15-19")
        self.app.find("^2 of 2 lines done$")
        self.app.click("^Finish$", "push button")
        self.app.wait_until_gone("^You Play")

    def test_problems_in_a_row(self):
        path = self.home.path / "problems.pdn"
        path.write_text(PROBLEMS)
        self.start(None, path)
        self.app.find("Block", "list item")
        self.activate("practise-entry", "uint32 1")
        self.app.find("^Find the moves that win")
        board = Board(self.app)
        board.play("6-9")
        board.play("15-19")
        board.play("10x26")
        self.app.find("^That is the end of the line")
        self.desktop.press("Return")
        self.app.find("cannot play 11-18")
        self.desktop.press("Return")
        self.app.find("^You Play Light$")
        board.play("14-9")
        self.app.find("^That lets the win go")
        self.app.click("^Next$", "push button")
        self.app.find("^You missed this line last time")
        self.desktop.press("Escape")
        self.app.wait_until_gone("^You Play")
        self.app.find("Block", "list item")

    def test_study_board_is_gone_back_to(self):
        self.start()
        self.activate("study-text", json.dumps("1. 11-15 *"))
        self.app.click("^Practise$", "push button")
        self.app.find("^You Play Dark$")
        self.app.wait_until_gone("^Practise$", "push button")
        Board(self.app).play("11-15")
        self.app.click("^Study$", "push button")
        self.app.wait_until_gone("^You Play")
        self.desktop.press("Escape")
        self.app.find("^Main Menu$")


if __name__ == "__main__":
    tap.main()
