# SPDX-License-Identifier: GPL-3.0-or-later
"""Files of other rule sets, which mostly do not say which."""

import tap
from board import Board
from case import AppTest


class Guesses(AppTest):
    def open(self, text):
        self.path = self.home.path / "games.pdn"
        self.path.write_text(text)
        self.start(None, self.path)

    def save_and_expect(self, ending):
        self.desktop.press("ctrl+s")
        self.app.wait(lambda: self.path.read_text().rstrip().endswith(ending), repr(ending))

    def test_tagged_game_is_edited_and_saved(self):
        self.open('[GameType "20"] 1. 32-28 2-0')
        self.app.find("^Square 46, light man")
        self.assertEqual(self.app.find_all("rule set:"), [])
        self.desktop.press("End")
        self.app.find("^Square 28, light man")
        Board(self.app).play("19-23")
        self.save_and_expect('[Result "2-0"]\n[GameType "20"]\n\n1. 32-28 19-23 *')

    def test_guess_is_overruled_for_one_game(self):
        self.open("1. cd4 fe5")
        self.app.find("^Guessed rule set: Russian$")
        self.app.click("^Change$", "push button")
        self.app.click("^Brazilian$")
        self.app.find("^Chosen rule set: Brazilian$")
        self.app.find("^Square c3, light man")
        self.desktop.press("End")
        self.app.find("^Square e5, dark man")
        self.app.click("^Square d4")
        self.app.click("^Square f6")
        self.app.find("^Square f6, light man")
        self.save_and_expect('[GameType "26"]\n\n1. c3-d4 f6-e5 2. d4xf6 *')

    def test_guess_is_overruled_for_a_collection(self):
        self.open('[Event "a"] 21-17 * [Event "b"] 22-18 *')
        self.app.find("^Guessed rule set: Italian$")
        self.app.click("^Rule Set…$", "push button")
        self.app.find("^Russian$")
        self.assertEqual(self.app.find_all("^International$"), [])
        self.app.click("^Russian$")
        self.app.find("^Chosen rule set: Russian$")
        self.app.click("^Rule Set…$", "push button")
        self.app.click("^Guess From the Moves$")
        self.app.find("^Guessed rule set: Italian$")

    def test_english_needs_no_word_but_can_be_overruled(self):
        self.open('[FEN "W:W21:B1"] *')
        self.app.find("^Square 21, light man")
        self.assertEqual(self.app.find_all("rule set:"), [])
        self.app.activate("choose-rule-set")
        self.app.click("^International$")
        self.app.find("^Square 50, empty")

    def test_copied_position_is_pasted_in_its_rule_set(self):
        self.open('[FEN "W:WK46:B1"] *')
        self.app.find("^Square 46, light king")
        self.desktop.press("ctrl+c")
        self.app.wait_to_hear("Position copied")
        self.desktop.press("ctrl+v")
        self.app.find("^Dark King$")
        Board(self.app).expect(46, "light king")


if __name__ == "__main__":
    tap.main()
