# SPDX-License-Identifier: GPL-3.0-or-later
"""Killing the app at random moments. CHECKERS_KILLS says how often."""

import contextlib
import os
import random
import signal
import threading
import time
from pathlib import Path

import tap
from case import AppTest
from games import resigned_game, saved_game

PAST_GAMES = 500


class Kills(AppTest):
    def setUp(self):
        super().setUp()
        self.random = random.Random(1)
        self.home.set_settings(mode="two-players")
        self.home.set_history([resigned_game("dark") for _ in range(PAST_GAMES)])
        self.home.set_current(saved_game())

    def is_writing(self):
        """A draft has no name, and shows as a deleted file that is still open."""
        with contextlib.suppress(OSError):
            return any(os.readlink(link).startswith(f"{self.home.data}/#")
                       for link in Path(f"/proc/{self.app.process.pid}/fd").iterdir())

    def kill_after(self, act):
        """Kill the app a random moment after act(), or as soon as it begins a write."""
        aims_at_write = self.random.random() < 0.5
        delay_sec = self.random.uniform(0, 0.05)
        hit, over = threading.Event(), threading.Event()

        def watch():
            while not over.is_set():
                if self.is_writing():
                    self.app.process.kill()
                    hit.set()
                    return

        watcher = threading.Thread(target=watch)
        if aims_at_write:
            watcher.start()
        act()
        time.sleep(delay_sec)
        over.set()
        if aims_at_write:
            watcher.join()
        self.app.stop(signal.SIGKILL)
        return hit.is_set()

    def kill_during_move(self):
        before = self.home.moves()
        start = self.random.choice(self.board.wait_for("can move"))
        self.board.click(start)
        landing = self.random.choice(self.board.wait_for("destination"))
        centre = self.board.centre(landing)
        was_writing = self.kill_after(lambda: self.desktop.mouse("mousemove", *centre, "click", 1))

        after = self.home.moves()
        self.assertEqual(after[:len(before)], before)
        self.assertIn(after[len(before):], ([], [f"{start}-{landing}"], [f"{start}x{landing}"]))
        return was_writing

    def kill_during_new_game(self):
        """This writes both files, and the game that is left must be in one of them."""
        before = self.home.current()
        was_writing = self.kill_after(lambda: self.desktop.press("ctrl+n"))
        kept = {game["id"]: game["moves"] for game in [*self.home.history(), self.home.current()]}
        self.assertEqual(kept[before["id"]], before["moves"])
        return was_writing

    def test_at_most_the_last_move_is_lost(self):
        kills, during_writes = int(os.environ.get("CHECKERS_KILLS", 4)), 0
        for number in range(kills):
            past = {game["id"] for game in self.home.history()}
            self.start()
            # A game that reached the history just before the kill has been left for a new one.
            resumed = [] if self.home.current()["id"] in past else self.home.moves()
            self.wait_for_moves(" ".join([*resumed, self.board.play_any(self.random)]))
            self.assertEqual(self.app.find_all("damaged"), [])

            if number % 4 == 3:
                during_writes += self.kill_during_new_game()
            else:
                during_writes += self.kill_during_move()

            ids = [game["id"] for game in self.home.history()]
            self.assertEqual(len(ids), len(set(ids)))
            self.assertLessEqual(past, set(ids))
        print(f"# {kills} kills, {during_writes} of them on seeing a write")


if __name__ == "__main__":
    tap.main()
