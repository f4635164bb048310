# SPDX-License-Identifier: GPL-3.0-or-later
"""Frequent mistakes in Statistics, and the reviews that find them."""

import tap
from case import AppTest
from games import game_with_a_lost_man, play_out, resigned_game, saved_game

GIFTS = "^Giving Pieces Away: "


def annotated_game(verdict, finding=""):
    notes = f"1. 9-13 {{[%review {verdict} 0 9-13 0 11-15{finding}]}} *"
    return resigned_game("light", "easy", "9-13") | {"notes": notes, "edits": 1}


class Mistakes(AppTest):
    def open_statistics(self, games, game=None):
        self.home.set_history(games)
        self.start(game)
        self.desktop.press("alt+3")

    def count_reviewed(self):
        return sum("%review" in game.get("notes", "") for game in self.home.history())

    def test_kind_leads_to_its_lesson_and_its_puzzles(self):
        self.open_statistics([game_with_a_lost_man() | {"names": {"light": name}}
                              for name in ("Ann", "Bob", "Ann")])
        self.app.click("^Ann$", "list item")
        self.app.find("^Look for mistakes in your last 2 games$")
        self.assertEqual(self.count_reviewed(), 0)
        self.app.click("^Review$", "push button")
        self.app.click(f"{GIFTS}2 times$")
        self.app.wait(lambda: self.count_reviewed() == 2, "the reviews to be saved")

        self.app.tab_to("^Puzzles: Two for One$")
        self.app.click("^Lesson: Common Mistakes$", "list item")
        self.app.find("^The first mistake is to overlook")
        self.app.click("^Back$", "push button")
        self.app.click("^Puzzles: Two for One$", "list item")
        self.app.find("^Skip$", "push button")
        self.app.find("^Two for One$")

    def test_trend_is_told_in_words(self):
        self.open_statistics([annotated_game("blunder", " 0,1,4,0,0,0,1,0,0,0") for _ in range(7)]
                             + [annotated_game("good") for _ in range(7)])
        self.app.find(f"{GIFTS}7 times · Getting rarer$")
        self.app.find("^In the last 14 reviewed games$")

    def test_other_rules_have_their_own_mistakes(self):
        self.open_statistics([resigned_game("light", "easy", "32-28 17-21 28-22 18x27 31x22 19-23 "
                                            "22-18 13x22")
                              | {"variant": "international", "colour": "light"}])
        self.app.tab_to("^Review$")
        self.desktop.press("Return")
        self.app.find("^In 1 reviewed game\nThe lessons and puzzles are played by English rules$")

    def test_removed_reviews_and_deleted_games_are_followed(self):
        self.open_statistics([game_with_a_lost_man() for _ in range(3)])
        self.app.tab_to("^Review$")
        self.desktop.press("Return")
        self.app.find(f"{GIFTS}3 times$")
        self.app.wait(lambda: (node := self.app.focused()) and node.name.startswith("Giving"),
                      "the focus to move on")

        self.desktop.press("alt+2")
        self.app.tab_to(r"^Computer \(Easy\), Lost")
        self.desktop.press("Delete", "alt+3")
        self.app.find(f"{GIFTS}2 times$")

        self.desktop.press("alt+2")
        self.app.click(r"^Computer \(Easy\), Lost", "list item")
        self.app.click("^Game Menu$", "push button")
        self.app.choose_from_menu("m", "r")
        self.app.find("^Review$", "push button")
        self.app.click("^Back$", "push button")
        self.desktop.press("alt+3")
        self.app.find(f"{GIFTS}1 time$")
        self.app.find("^Add 1 game that has no review yet$")

    def test_one_plays_while_games_are_reviewed_and_then_stops_that(self):
        moves, ending = play_out(self.programs / "checkers-cli", "normal", "normal", seed=1)
        self.open_statistics([saved_game(moves, "normal", **ending) for _ in range(10)],
                             saved_game(level="easy"))
        self.app.tab_to("^Review$")
        self.desktop.press("Return")
        self.app.find(r"^Reviewing Game \d+ of 10…$")
        self.desktop.press("alt+1")
        self.board.play("11-15")
        self.wait_for_plies(2)

        self.desktop.press("alt+3", "alt+s")
        self.app.find("^Review$", "push button")
        self.app.stop()
        self.assertIn(self.count_reviewed(), range(1, 10))


if __name__ == "__main__":
    tap.main()
