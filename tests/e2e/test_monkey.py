# SPDX-License-Identifier: GPL-3.0-or-later
"""Random use of every page. CHECKERS_MONKEY_ACTIONS says how much, CHECKERS_MONKEY_SEED which."""

import contextlib
import functools
import os
import random
import re
import statistics
from pathlib import Path

from gi.repository import GLib

import tap
from accessible import TIMEOUT_MSEC, connect
from app import APP_ID, Home
from case import AppTest
from games import ask_cli, resigned_game
from xtest import XTest

WIDTH, HEIGHT = 640, 400
HEADER_HEIGHT = 56
ACTIONS_PER_CHECK = 250
LONGEST_BURST = 25
# Caches fill during the first third. Growth is judged only in a run that is long enough to show it.
ACTIONS_TO_JUDGE_MEMORY = 30_000
GROWTH_ALLOWED = 1.1

KEYS = """Up Down Left Right Return space Escape Tab Tab shift+Tab n shift+n l p f a v 1 2 3 4 5
          t ctrl+p Delete Home End Prior Next ctrl+Prior ctrl+Next alt+Left ctrl+c ctrl+v ctrl+f
          ctrl+a ctrl+h ctrl+z ctrl+z ctrl+shift+z ctrl+e ctrl+b ctrl+m ctrl+r ctrl+Up
          alt+Down""".split()
COMMANDS = """alt+1 alt+1 alt+1 alt+1 alt+2 alt+2 alt+3 alt+4 alt+4 ctrl+n ctrl+shift+n
              ctrl+comma""".split()
OPTIONS = {
    "board-theme": ["wood", "tournament", "slate", "high-contrast"],
    "clock-minutes": [0, 0, 1, 5],
    "colour": ["dark", "light", "random"],
    "level": ["easy", "easy", "normal", "hard", "expert", "master", "matched"],
    "mode": ["computer", "two-players"],
    "odds": [0, 0, -1, 3],
    "player-name": ["", "Ann", "<b>%s"],
    "show-numbers": [False, True],
    "turn-board": [False, True],
    "warn-of-losses": [False, True],
}
VARIANTS = """english english english casual pool russian brazilian international international
              spanish italian""".split()
# These windows lead out of the app, to the machine's files.
WAYS_OUT = re.compile(r'"(Open|Save|Export|Add to|New Collection)')


class Monkey(AppTest):
    def setUp(self):
        super().setUp()
        self.home = Home(self.desktop, animations=True)
        self.random = random.Random(int(os.environ.get("CHECKERS_MONKEY_SEED", 1)))
        self.settings = dict(window_width=WIDTH, window_height=HEIGHT, sound=False)
        self.home.set_settings(**self.settings)
        self.home.set_browser("true")  # for the link in About
        self.home.set_history([resigned_game("dark", "easy") for _ in range(5)])
        with open(self.home.path / ".config/gtk-4.0/settings.ini", "a") as settings:
            settings.write("gtk-decoration-layout=:\ngtk-titlebar-double-click=none\n")

        self.start()
        self.window = self.desktop.windows()[0]
        self.box = self.desktop.box(self.window)
        self.session = connect(self.desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        self.input = XTest(self.desktop.env["DISPLAY"])
        self.addCleanup(self.input.close)

    def ask_window(self, method, parameters=None):
        self.session.call_sync(APP_ID, f"/{APP_ID.replace('.', '/')}/window/1", "org.gtk.Actions",
                               method, parameters, None, 0, TIMEOUT_MSEC)

    def pick_point(self):
        """Inside the window's border, and below the bar by which it could be dragged away."""
        return (self.box.x + self.random.randrange(12, WIDTH - 12),
                self.box.y + self.random.randrange(HEADER_HEIGHT, HEIGHT - 12))

    def click(self):
        self.input.click(*self.pick_point())

    def scroll(self):
        self.input.click(*self.pick_point(), self.random.choice([4, 5, 5]))

    def drag(self):
        x, y = self.pick_point()
        reach = self.random.choice([40, 40, 80, 500])
        goal = x + self.random.choice([-reach, reach]), y + self.random.choice([-reach, reach])
        key = self.random.choice(KEYS)
        is_held = self.random.random() < 0.2 and self.is_on_board()

        with contextlib.nullcontext() if is_held else self.input.still_screen():
            self.input.move(x, y)
            self.input.button(True)
            self.input.move(*goal)
            if is_held and self.is_on_board():
                self.input.press(key)
            self.input.button(False)

    def is_on_board(self):
        """Elsewhere a key, even an earlier one, could open a menu under the held button."""
        self.let_the_app_catch_up()
        return (focus := self.app.focused()) and focus.role == "table cell"

    def press_key(self):
        self.input.press(self.random.choice(KEYS))

    def pick_a_choice(self):
        for _ in range(self.random.randint(1, 3)):
            self.input.press("n")
        self.input.press("space")

    def give_command(self):
        self.input.press(self.random.choice(COMMANDS))

    def burst(self):
        """Faster than the app can draw, and like an impatient player with few different things."""
        acts = [self.click, self.press_key, self.give_command,
                *(functools.partial(self.input.press, key) for key in self.random.sample(KEYS, 4))]
        with self.random.choice([self.app.frozen, contextlib.nullcontext])():
            for act in self.random.choices(acts, k=self.random.randint(2, LONGEST_BURST)):
                act()

    def open_subpage(self):
        name = self.random.choice(["set-up-position", "start-ballot", "study-new"])
        self.ask_window("Activate", GLib.Variant("(sava{sv})", (name, [], {})))

    def change_option(self):
        key = self.random.choice(sorted(OPTIONS))
        self.settings[key] = self.random.choice(OPTIONS[key])
        self.home.set_settings(**self.settings)

    def change_rules(self):
        self.settings["variant"] = self.random.choice(VARIANTS)
        self.home.set_settings(**self.settings)

    def let_the_app_catch_up(self):
        try:
            self.ask_window("List")
        except GLib.Error as error:
            self.fail(f"{error.message}\n{self.app.output()}")
        self.close_ways_out()

    def close_ways_out(self):
        for window in self.desktop.windows()[1:]:
            if WAYS_OUT.search(self.desktop.run("xprop", "-id", window, "WM_NAME", check=False)):
                self.app.wait(lambda: self.escape_from(window), "a dialog to close", step_sec=0.1)

    def escape_from(self, window):
        """A window that appears during other input may not have been given the focus."""
        self.desktop.run("xdotool", "windowactivate", window, check=False)
        self.input.press("Escape")
        return window not in self.desktop.windows()

    def put_window_back(self):
        """Where dialogs are part of the window, a drag beside one moves it."""
        self.desktop.run("xdotool", "windowmove", self.window, self.box.x, self.box.y)

    def check_moves(self, games, variant):
        text = "".join((f'[FEN "{game["start"]}"]' if "start" in game else '[Event "Monkey"]')
                       + f' {" ".join(game["moves"])} *\n' for game in games)
        rows = ask_cli(self.programs / "checkers-cli", "replay", "--variant", variant, "-",
                       text=text).splitlines()

        self.assertEqual([row.split("\t")[1:3] for row in rows],
                         [["ok", str(len(game["moves"]))] for game in games])

    def check_saved_games(self):
        history = self.home.history()
        games = [game for game in [*history[-20:], self.home.current()] if game]
        for variant in {game.get("variant", "english") for game in games}:
            self.check_moves([game for game in games if game.get("variant", "english") == variant],
                             variant)

        self.assertEqual(len(history), len({game["id"] for game in history}))
        self.assertEqual(self.app.output(), "")

    def measure_memory_kib(self):
        status = Path(f"/proc/{self.app.process.pid}/status").read_text()
        return int(re.search(r"RssAnon:\s*(\d+)", status)[1])

    def test_nothing_breaks(self):
        count = int(os.environ.get("CHECKERS_MONKEY_ACTIONS", 500))
        weights = {self.click: 22, self.scroll: 2, self.drag: 8, self.press_key: 28,
                   self.pick_a_choice: 34, self.give_command: 4, self.change_option: 1.5,
                   self.change_rules: 1.5, self.open_subpage: 0.5, self.burst: 6}
        memory_kib = []

        for number, act in enumerate(self.random.choices([*weights], weights.values(), k=count), 1):
            act()
            self.let_the_app_catch_up()
            if number % ACTIONS_PER_CHECK == 0:
                self.check_saved_games()
                self.put_window_back()
                memory_kib.append(self.measure_memory_kib())
                print(f"# {number} actions, {memory_kib[-1]} KiB, "
                      f"{len(self.home.history())} past games", flush=True)

        if count >= ACTIONS_TO_JUDGE_MEMORY:
            third = len(memory_kib) // 3
            self.assertLess(statistics.median(memory_kib[-third:]),
                            GROWTH_ALLOWED * statistics.median(memory_kib[third:-third]))


if __name__ == "__main__":
    tap.main()
