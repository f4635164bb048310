# SPDX-License-Identifier: GPL-3.0-or-later
"""Games, Statistics, Learn and opened files."""

import tap
from board import Board
from case import AppTest
from games import resigned_game, saved_game

COLLECTION = """[Black "Ann <b>"] [White "Bob & Co"]
1. 9-13 {A <rare> start} 22-18 1-0

[Black "Cat"] [White "Dan"]
1. 11-15 15-19 0-1
"""


class Pages(AppTest):
    def test_past_game_is_viewed_without_disturbing_play(self):
        self.home.set_history([resigned_game("dark", "hard")])
        self.start(saved_game("9-13"))
        self.desktop.press("alt+2")
        self.app.click(r"^Computer \(Hard\), Won", "list item")
        self.app.find("^Play Through$")
        viewed = Board(self.app)
        self.app.click("^Last Move$")
        viewed.expect(18, "light man")
        self.app.click("^Previous Move$")
        viewed.expect(22, "dark man")

        self.desktop.press("alt+1")
        self.app.wait_until_gone("^Play Through$")
        Board(self.app).play("22-18")
        self.wait_for_moves("9-13 22-18")

    def test_statistics_follow_deletion_and_its_undoing(self):
        self.home.set_history([resigned_game("dark", "hard"), resigned_game("light", "hard")])
        self.start()
        self.desktop.press("alt+3")
        self.app.find("^Hard: 1 won, 0 drawn, 1 lost")
        self.desktop.press("alt+2")
        self.app.tab_to(r"^Computer \(Hard\), Lost")
        self.desktop.press("Delete")
        self.app.point_at("^Undo$", "push button")  # a toast stays while the pointer is on it
        self.desktop.press("alt+3")
        self.app.find("^Hard: 1 won, 0 drawn, 0 lost")
        self.app.click("^Undo$", "push button")
        self.app.find("^Hard: 1 won, 0 drawn, 1 lost")
        self.app.stop()
        self.assertEqual([game["result"] for game in self.home.history()], ["dark", "light"])

    def test_wheel_scrolls_past_games(self):
        self.home.set_history([resigned_game("dark", "easy") for _ in range(30)])
        self.start()
        self.desktop.press("alt+2")
        row = self.app.find(r"^Computer \(Easy\)", "list item")
        self.desktop.mouse("mousemove", *self.app.locate(row))
        place = self.desktop.bus.extents(row)
        self.app.wait(lambda: self.desktop.mouse("click", 5)
                      or self.desktop.bus.extents(row)[1] != place[1], "the list to scroll")

    def test_first_lesson(self):
        self.start()
        self.desktop.press("F1")
        self.app.click("^Start Here, Learn to Play")
        self.app.find("^Step 1 of")
        board = Board(self.app)
        board.click(board.wait_for("can move")[0])
        board.click(board.wait_for("destination")[0])
        self.app.click("^Continue$", "push button")
        self.app.find("^Step 2 of")

    def test_opened_file(self):
        path = self.home.path / "club night.pdn"
        path.write_text(COLLECTION)
        self.start(None, path)
        self.app.find("Cat – Dan.*15-19", "list item")
        self.app.click("^Ann <b> – Bob & Co", "list item")
        self.app.find("^Play Through$")
        board = Board(self.app)
        self.app.click("^Next Move$")
        board.expect(13, "dark man")
        self.app.find("A <rare> start")
        self.app.stop()
        self.assertEqual(self.home.history(), [])

    def test_copied_position_is_pasted(self):
        self.start(saved_game(start="B:WK18,32:B1,4"))
        self.board.expect(18, "light king")
        self.desktop.press("ctrl+c")
        self.app.wait_to_hear("Position copied")
        self.desktop.press("ctrl+v")
        self.app.find("^Dark King$")
        Board(self.app).expect(18, "light king")

    def test_file_that_is_not_pdn(self):
        path = self.home.path / "picture.pdn"
        path.write_bytes(bytes(range(256)))
        self.start(None, path)
        self.app.find("Could not open “picture.pdn”")


if __name__ == "__main__":
    tap.main()
