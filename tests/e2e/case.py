# SPDX-License-Identifier: GPL-3.0-or-later
"""What every end-to-end test stands on: an installed app, a desktop and a new user."""

import os
import re
import signal
import subprocess
import unittest
from pathlib import Path

from app import App, Home
from board import Board
from desktop import Desktop
from leaks import without_known_leaks


def install(folder):
    """Install the build under a folder; return its programs' folder and what they need there."""
    subprocess.run([os.environ["CHECKERS_MESON"], "install", "--no-rebuild", "--destdir", folder,
                    "-C", os.environ["CHECKERS_BUILD_DIR"]], check=True, stdout=subprocess.DEVNULL)
    schemas = next(folder.rglob("schemas"))
    subprocess.run(["glib-compile-schemas", "--strict", schemas], check=True)
    env = {"GSETTINGS_SCHEMA_DIR": str(schemas),
           "CHECKERS_ENDINGS": str(next(folder.rglob("endings*")))}
    return next(folder.rglob("checkers-cli")).parent, env


class AppTest(unittest.TestCase):
    """A test fails if the app prints anything at all, or does not end cleanly."""

    maxDiff = None
    desktop_options = {}
    expected_output = ""  # a pattern for all of it

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(**cls.desktop_options))
        cls.programs, cls.env = install(cls.desktop.folder / "root")
        cls.env |= {name: value for name, value in os.environ.items()
                    if name.endswith("SAN_OPTIONS") or name == "XDG_DATA_DIRS"}
        # The libraries are not instrumented, so make their use of freed memory a crash, and have
        # their warnings print a stack.
        cls.env["ASAN_OPTIONS"] = (cls.env.get("ASAN_OPTIONS", "")
                                   + ":max_free_fill_size=4096:handle_abort=1:handle_sigtrap=1")
        cls.env["G_DEBUG"] = "fatal-warnings"

    def setUp(self):
        self.home = Home(self.desktop)

    def launch(self, *arguments, **env):
        return App(self.desktop, self.home, self.programs / "checkers", *arguments,
                   env=self.env | env)

    def start(self, game=None, *arguments, **env):
        if game:
            self.home.set_current(game)
        self.app = self.launch(*arguments, **env)
        self.addCleanup(self.check_end, self.app)
        self.app.wait(self.desktop.active_window, "a window")
        if not arguments:
            self.board = Board(self.app)

    def check_end(self, app):
        app.desktop.mouse("mouseup", 1, "mousemove", 0, 0)
        was_killed = app.process.poll() == -signal.SIGKILL
        if app.process.poll() is None and (folder := os.environ.get("CHECKERS_SCREENSHOTS")):
            app.desktop.run("import", "-window", "root", Path(folder, f"{self.id()}.png"))
        status = app.stop()
        output = without_known_leaks(app.output())
        self.assertTrue(re.fullmatch(self.expected_output, output), output or "no output")
        self.assertEqual(status, -signal.SIGKILL if was_killed else 0)

    def restart(self, signal_number=signal.SIGTERM):
        self.app.stop(signal_number)
        self.start()

    def wait_for_moves(self, moves):
        self.app.wait(lambda: self.home.moves() == moves.split(), f"{moves!r} to be saved")

    def wait_for_plies(self, count):
        self.app.wait(lambda: len(self.home.moves()) == count, f"{count} plies to be saved")
