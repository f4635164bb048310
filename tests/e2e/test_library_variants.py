# SPDX-License-Identifier: GPL-3.0-or-later
"""Past games, statistics and lessons under rules other than English."""

import json

import tap
from board import Board
from case import AppTest
from games import resigned_game, saved_game


def russian_game(result):
    return resigned_game(result, "hard", "c3-d4 f6-e5 d4xf6") | {"variant": "russian"}


class LibraryVariants(AppTest):
    def start_with(self, *games):
        self.home.write("history.json", json.dumps({"version": 2, "games": games}))
        self.start()

    def finish_casual_lesson(self):
        self.app.find("^Step 1 of 3")
        for move, label in ("8-11", "Continue"), ("9x18x27", "Continue"), ("12-16", "Play a Game"):
            Board(self.app).play(move)
            self.app.click(f"^{label}$", "push button")

    def test_english_alone_has_no_choice(self):
        self.start_with(resigned_game("dark", "hard"))
        self.desktop.press("alt+3")
        self.app.find("^Hard: 1 won, 0 drawn, 0 lost")
        self.assertEqual(self.app.find_all("^Rules$"), [])

    def test_statistics_of_each_rule_set(self):
        self.start_with(resigned_game("dark", "hard"), russian_game("light"), russian_game("light"))
        self.desktop.press("alt+3")
        self.app.find("^Hard: 1 won, 0 drawn, 0 lost")
        self.app.find("^Results by Opening$")

        self.app.tab_to("^Rules")
        self.desktop.press("Return")
        self.app.find("^Russian$")
        self.desktop.press("Down", "Return")
        self.app.find("^Hard: 0 won, 0 drawn, 2 lost")
        self.app.wait_until_gone("^Results by Opening$")

    def test_statistics_open_on_the_rules_in_play(self):
        self.home.set_settings(variant="russian")
        self.start_with(russian_game("light"), resigned_game("dark", "hard"))
        self.desktop.press("alt+3")
        self.app.find("^Hard: 0 won, 0 drawn, 1 lost")

    def test_past_games_are_filtered(self):
        self.start_with(resigned_game("dark", "hard"), russian_game("light"), russian_game("dark"))
        self.desktop.press("alt+2")
        self.app.find("Lost, As Dark, 2 moves, .*, Russian rules$")
        self.app.tab_to("^Filter and Sort$")
        self.desktop.press("Return")
        self.app.choose_from_menu("u", "Down", "Down", "Down", "Return")
        self.app.find("^2 of 3 games$")
        self.app.wait_until_gone("Single Corner")

    def test_collection_is_filtered(self):
        path = self.desktop.folder / "mixed.pdn"
        path.write_text('[Event "A"] 1. 11-15 *\n\n'
                        '[White "Ann"] [Black "Bob"] [GameType "20"] 1. 32-28 19-23 2-0\n')
        self.start(None, path)
        self.app.find("^Ann – Bob, Light won, .*International rules$")
        self.app.tab_to("^Filter and Sort$")
        self.desktop.press("Return")
        self.app.choose_from_menu("u", "Down", "Down", "Down", "Return")
        self.app.find("^1 of 2 games$")
        self.app.wait_until_gone("^A, ")

    def test_review_is_kept(self):
        self.start_with(russian_game("light"))
        self.desktop.press("alt+2")
        self.app.click("Russian rules$", "list item")
        self.app.click("^Review", "push button")
        self.app.find("^Blunders")
        self.app.wait(lambda: self.home.history()[0].get("notes"), "the notes")

        self.restart()
        self.desktop.press("alt+2")
        self.app.click("Russian rules$", "list item")
        self.app.find("^Blunders")

    def test_lesson_leads_to_a_game(self):
        self.start()
        self.desktop.press("alt+4")
        self.app.tab_to("^Other Rule Sets")
        self.desktop.press("Return")
        self.app.tab_to("^Casual Checkers")
        self.desktop.press("Return")
        self.app.find("^Step 1 of 3")
        self.app.click("^Rules$", "push button")
        self.app.find("^Casual Rules$")
        self.desktop.press("Escape")
        self.app.wait_until_gone("^Casual Rules$")

        self.finish_casual_lesson()
        self.app.wait(lambda: self.home.current().get("variant") == "casual", "a Casual game")
        self.assertEqual(self.home.current()["level"], "matched")

    def test_lesson_returns_to_the_game_in_progress(self):
        game = saved_game("11-15", variant="casual")
        self.start(game)
        self.app.click("^Casual rules", "push button")
        self.finish_casual_lesson()
        self.app.find("^Casual rules", "push button")
        Board(self.app).play("22-18")
        self.wait_for_moves("11-15 22-18")

    def test_own_rules_come_first(self):
        self.home.set_settings(variant="italian")
        self.start()
        self.desktop.press("alt+4")
        self.app.find("^Italian Rules$")
        self.app.click("^Italian Draughts$", "list item")
        self.app.find("^Step 1 of 5")


if __name__ == "__main__":
    tap.main()
