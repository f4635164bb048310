# SPDX-License-Identifier: GPL-3.0-or-later
"""Clocks and offers of a draw."""

import tap
from case import AppTest
from games import saved_game

NAMES = {"dark": "Mia", "light": "Tom"}


def timed_game(light_msec):
    """Light is to move."""
    return saved_game("11-15", names=NAMES,
                      clock={"seconds": 600, "increment": 0, "dark": 125_000, "light": light_msec})


class Clocks(AppTest):
    def time_left(self, side):
        return self.home.current()["clock"][side]

    def run_until_charged(self):
        self.app.click("^Start the Clock$", "push button")
        self.app.find(r"^9:5[0-8]$")

    def test_choosing_a_custom_time(self):
        self.home.set_settings(mode="two-players", clock_minutes=7, clock_increment=2)
        self.start()
        self.desktop.press("ctrl+shift+n")
        self.app.find("^7 min each, plus 2 s a move$")
        self.app.tab_to("^More Options", "shift+Tab")
        self.desktop.press("space")
        self.app.find("^Minutes Each$")
        self.app.tab_to("^Seconds Added per Move$")
        self.desktop.press("Tab", "ctrl+a", "9")
        self.app.click("^Start Game$", "push button")
        self.app.wait(lambda: self.home.current().get("clock"), "a game with a clock")
        self.assertEqual(self.home.current()["clock"],
                         {"seconds": 420, "increment": 9, "dark": 420_000, "light": 420_000})

    def test_it_survives_a_restart_and_comes_back_paused(self):
        self.start(timed_game(600_000))
        self.app.find("^Paused$")
        self.run_until_charged()
        self.restart()
        self.app.find("^Paused$")
        self.assertIn(self.time_left("light"), range(1, 598_001))
        self.assertEqual(self.time_left("dark"), 125_000)

        self.board.click(1)
        self.board.play("22-18")
        self.wait_for_moves("11-15 22-18")

    def test_it_stops_when_play_is_left(self):
        self.start(timed_game(600_000))
        self.run_until_charged()

        # The time is saved whenever the clock stops.
        for leave, back in ("alt+2", "alt+1"), ("ctrl+comma", "Escape"), ("ctrl+p", "ctrl+p"):
            with self.subTest(leave):
                before = self.time_left("light")
                self.desktop.press(leave)
                self.app.wait(lambda: self.time_left("light") < before, "the clock to stop")
                if leave == "ctrl+comma":
                    self.app.find("^Square Numbers$")
                shown_sec = -(-self.time_left("light") // 1000)
                self.desktop.press(back)
                self.app.wait(lambda: self.shows_less_than(shown_sec), "the clock to run")

    def shows_less_than(self, seconds):
        """Of Light's time, which is the longer."""
        times = [node.name.split(":") for node in self.app.find_all(r"^\d+:\d\d$")]
        return times and max(60 * int(m) + int(s) for m, s in times) < seconds

    def test_time_is_announced_on_request(self):
        self.start(timed_game(60_000))
        self.board.wait_for_cursor(11)
        self.desktop.press("t")
        self.app.wait_to_hear("Tom: 1 minute left. Mia: 2 minutes and 5 seconds left.")

    def test_short_time_is_announced(self):
        self.start(timed_game(30_200))
        self.app.click("^Start the Clock$", "push button")
        self.app.wait_to_hear("Tom: 30 seconds left.")

    def test_a_fall_ends_the_game(self):
        self.start(timed_game(200))
        self.app.click("^Start the Clock$", "push button")
        self.app.find("^Mia Won!$")
        self.app.find("^Tom ran out of time$")
        [game] = self.app.wait(self.home.history, "the game to be kept")
        self.assertEqual((game["result"], game["reason"]), ("dark", "time"))

    def offer_draw(self):
        self.app.click("^Game Menu$")
        self.app.choose_from_menu("d")

    def test_computer_says_why_it_declines(self):
        self.start(saved_game("11-15 23-19", "easy", clock=timed_game(600_000)["clock"]))
        self.app.find("^Paused$")
        self.offer_draw()
        self.app.wait_to_hear("Draw Declined. It is too early")
        self.board.play("8-11")
        self.wait_for_plies(4)

    def test_computer_accepts_a_dead_draw(self):
        self.start(saved_game("1-6 32-27", "master", start="B:WK28,K32:BK1,K5"))
        self.board.wait_for("can move")
        self.offer_draw()
        self.app.find("^The computer accepted your offer$")
        [game] = self.app.wait(self.home.history, "the game to be kept")
        self.assertEqual((game["result"], game["reason"]), ("draw", "agreement"))


if __name__ == "__main__":
    tap.main()
