# SPDX-License-Identifier: GPL-3.0-or-later
"""The window's own parts: the ways back, and its dialogs."""

import tap
from app import Home
from case import AppTest
from games import saved_game


class Window(AppTest):
    def test_ways_back(self):
        self.home = Home(self.desktop, animations=True)
        self.start(saved_game())
        # The mouse's back button comes last: GTK 4.22 loses the click after it, in any program.
        for go_back in (lambda: self.app.click("^Back$"), lambda: self.desktop.press("alt+Left"),
                        lambda: self.desktop.mouse("click", 8)):
            self.app.activate("set-up-position")
            self.app.point_at("^Reset$")
            go_back()
            self.app.wait_until_gone("^Reset$")
        self.board.play("11-15", self.board.press)
        self.wait_for_moves("11-15")

    def test_options_wait_for_the_next_game(self):
        self.home.set_settings(mode="two-players")
        self.start(saved_game("11-15"))
        self.desktop.press("ctrl+comma")
        self.app.find("^Square Numbers$")
        self.app.tab_to("^Opponent$")
        self.desktop.press("space")
        self.app.find("^Computer$")
        self.desktop.press("Home", "Return")
        self.app.click("^Start Now$", "push button")
        self.wait_for_moves("")
        self.board.play("11-15")
        self.wait_for_plies(2)

    def test_shortcuts_are_listed(self):
        self.start()
        self.desktop.press("ctrl+question")
        self.app.find("Move the Cursor")
        self.app.wait_to_hear("Promote Variation")
        self.desktop.press("Escape")
        self.app.wait_until_gone("Move the Cursor")


if __name__ == "__main__":
    tap.main()
