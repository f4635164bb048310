# SPDX-License-Identifier: GPL-3.0-or-later
"""Choosing other rules than English, and playing by them."""

import random
import re
import struct

import tap
from app import Home
from board import Board
from case import AppTest
from desktop import BORDER_PX
from games import saved_game

OTHERS = "casual", "pool", "russian", "brazilian", "international", "spanish", "italian"


class RuleSets(AppTest):
    def start_from(self, variant, fen):
        self.start(saved_game(variant=variant, start=fen))
        self.app.find(f"^{variant.title()} rules$", "push button")
        self.board = Board(self.app, [50 if variant == "international" else 32])
        self.board.wait_for("can move")

    def wait_for_rules(self, variant):
        self.app.wait(lambda: self.home.current().get("variant") == variant, f"a {variant} game")

    def choose_by_keys(self, name):
        self.app.tab_to("^Rules$")
        self.desktop.press("space")
        self.app.tab_to(f"^{name}$")
        self.desktop.press("space")

    def test_each_is_played_against_the_computer(self):
        chance = random.Random(1)
        for variant in OTHERS:
            with self.subTest(variant):
                self.home = Home(self.desktop)
                self.home.set_settings(variant=variant, level="easy", colour="light")
                self.start()
                self.app.find(f"^{variant.title()} rules$", "push button")
                self.board = Board(self.app)
                for pick in self.board.click, self.board.press, self.board.click:
                    self.board.wait_for("can move")
                    path = "[-x]".join(map(str, self.board.pick_any(chance, pick)))
                    self.app.wait(lambda: any(re.fullmatch(path, move)
                                              for move in self.home.moves()[-2:-1]), "the reply")
                self.assertEqual(self.home.current()["variant"], variant)
                self.app.stop()

    def test_chosen_in_new_game(self):
        self.start(saved_game())
        self.desktop.press("ctrl+shift+n")
        self.app.click("^Two Players$")
        self.app.click("^Rules$", "label")
        self.app.click("^Russian$", "label")
        self.app.find("Light moves first")
        self.app.click("^Start Game$", "push button")
        self.wait_for_rules("russian")
        self.app.wait_until_gone("^Start Game$")

        self.board = Board(self.app)
        self.assertGreater(self.board.centre("a1")[1], self.board.centre("h8")[1])
        self.board.play("c3-d4")
        self.app.wait_to_hear("Light moved from c3 to d4.")
        self.app.click("^Russian rules$", "push button")
        self.app.find("^Step 1 of")

    def test_chosen_in_preferences_by_keys(self):
        self.home.set_settings(mode="two-players")
        self.start(saved_game("11-15"))
        self.desktop.press("ctrl+comma")
        self.app.find("^New Games$")
        self.choose_by_keys("International")
        self.app.find("^Applies from the next game$")
        self.assertEqual(self.home.moves(), ["11-15"])
        self.desktop.press("alt+s")
        self.wait_for_rules("international")
        Board(self.app, [50]).expect(46, "light man")

    def test_welcome_offers_the_rules_of_the_language(self):
        self.start(LANGUAGE="it")
        self.board.expect(11, "dark man, can move")
        self.app.click("^Play Italian Draughts$", "push button")
        self.wait_for_rules("italian")
        Board(self.app).expect(22, "light man, can move")

    def test_welcome_in_english_offers_nothing(self):
        self.start()
        self.app.find("^Welcome to Checkers$")
        self.assertEqual(self.app.find_all("Draughts$|rules"), [])

    def test_flying_king_hop_by_hop(self):
        self.home = Home(self.desktop, animations=True)
        self.start_from("russian", "W:WKa1:Bc3,f4,a7")
        self.board.drag("a1", "d4")
        self.app.find("^A king must land where it can jump again$", "label")
        self.board.drag("a1", "e5")
        self.board.expect("c3", "dark man, taken")
        self.assertEqual(self.board.having("destination"), ["g3", "h2"])
        self.board.press("h2")
        self.wait_for_moves("a1xe5xh2")
        self.board.expect("c3", "empty")

    def test_man_is_crowned_in_mid_capture(self):
        self.start_from("russian", "W:Wb6:Bc7,f6,h8")
        self.board.play("b6xd8")
        self.board.expect("d8", "light king, can move, selected")
        self.board.click("h4")
        self.wait_for_moves("b6xd8xh4")

    def test_shorter_capture_is_explained(self):
        self.start_from("international", "W:W46,50:B1,32,41,44")
        self.board.drag(50, 39)
        self.app.find("^You must take the most pieces: 2, not 1$", "label")
        self.app.wait_to_hear("Light must capture, from 46.")
        self.board.click(28)
        self.wait_for_moves("46x37x28")

    def test_casual_capture_is_declined(self):
        self.start_from("casual", "B:W18,32:B1,14")
        self.assertEqual(self.board.having("can move"), [1, 14])
        self.board.play("1-5")
        self.wait_for_moves("1-5")
        self.app.wait_to_hear("Dark moved from 1 to 5.")
        self.assertEqual(self.app.find_all("compulsory|must capture"), [])

    def test_large_board_on_a_phone(self):
        self.home.set_settings(window_width=360 + 2 * BORDER_PX, window_height=640 + 2 * BORDER_PX)
        self.start_from("international", "W:W31-50:B1-20")
        self.assertGreaterEqual(self.board.extents(1)[2], 34)
        self.board.play("32-28")
        self.board.play("19-23", self.board.press)
        self.wait_for_moves("32-28 19-23")

    def test_picture_holds_the_large_board(self):
        path = self.home.path / "position.png"
        self.start_from("international", "W:W31-50:B1-20")
        self.app.click("^Game Menu$")
        self.app.choose_from_menu("p")
        self.app.choose_file(path)
        self.app.find("^Picture saved$", "label")
        self.assertEqual(struct.unpack_from(">II", path.read_bytes(), 16), (1280, 1280))

    def test_set_up_and_play_from_there(self):
        self.home.set_settings(variant="international", mode="two-players")
        self.start()
        self.app.activate("set-up-position")
        self.app.find("^Dark King$")
        self.app.wait_until_gone("^Square 1, dark man")
        board = Board(self.app, [50])
        board.click(50)
        self.desktop.press("3")
        board.click(33)
        board.expect(33, "light man")
        self.app.click("^Play…$", "push button")
        self.app.click("^Start Game$", "push button")
        self.app.wait(lambda: self.home.current().get("start") == "W:W33:BK50", "the game")
        self.wait_for_rules("international")


if __name__ == "__main__":
    tap.main()
