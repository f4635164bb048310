# SPDX-License-Identifier: GPL-3.0-or-later
"""A short game on desktops that are unlike the usual one, judged by its pixels and its file."""

from pathlib import Path

import tap
from case import AppTest
from games import saved_game
from xtest import XTest

LIGHT_SQUARE = 0xEDD6B0
COLOURS = {"dark": 0x29211E, "light": 0xFDF5E6, None: 0xA3704A}
# GTK itself says so, once.
NO_BUS_WARNING = r"\s*\(checkers:\d+\): Gtk-WARNING \*\*: [\d:.]+ Unable to acquire .*bus.*\n"


def distance(a, b):
    return sum((x - y) ** 2 for x, y in zip(a.to_bytes(3, "big"), b.to_bytes(3, "big")))


class SeenBoard:
    """The wooden board, with Dark at the bottom, as it is on the screen."""

    def __init__(self, app, screen):
        self.app, self.screen = app, screen
        self.left = self.top = self.square_px = 0

    def _look(self):
        window = self.app.desktop.windows()[0]
        box = self.app.desktop.box(window)
        rows = {y: row for y, row in enumerate(self.screen.read_pixels(*box))
                if row.count(LIGHT_SQUARE) > 100}
        if not rows:
            # With Mesa's software GL a first frame may stay blank, until the window is resized.
            self.app.desktop.run("xdotool", "windowsize", window, box.width ^ 2, box.height)
            return None
        self.left = box.x + min(row.index(LIGHT_SQUARE) for row in rows.values())
        self.top, self.square_px = box.y + min(rows), (max(rows) + 1 - min(rows)) / 8
        return {square: piece for square in range(1, 33) if (piece := self._read(square))}

    def _locate(self, square):
        """On a piece, but clear of the mark that a captured one leaves."""
        row, place = divmod(32 - square, 4)
        column = 2 * place + 1 - row % 2
        return (int(self.left + (column + 0.68) * self.square_px),
                int(self.top + (row + 0.5) * self.square_px))

    def _read(self, square):
        [[colour]] = self.screen.read_pixels(*self._locate(square), 1, 1)
        return min(COLOURS, key=lambda name: distance(COLOURS[name], colour))

    def expect(self, pieces):
        self.app.wait(lambda: self._look() == pieces, f"{pieces} on the screen", step_sec=0.1)

    def click(self, *squares):
        for square in squares:
            self.screen.click(*self._locate(square))


class ShortGame:
    app_env = {}

    def test_short_game(self):
        self.home.set_settings(window_width=800, window_height=480, sound=False)
        self.home.set_current(saved_game(start="B:W23:B10,11"))
        self.app = self.launch(**self.app_env)
        self.addCleanup(self.check_end, self.app)
        self.app.wait(self.desktop.active_window, "a window")
        screen = XTest(self.desktop.env["DISPLAY"])
        self.addCleanup(screen.close)

        board = SeenBoard(self.app, screen)
        board.expect({10: "dark", 11: "dark", 23: "light"})
        board.click(10, 15)
        board.expect({15: "dark", 11: "dark", 23: "light"})
        board.click(23, 18)
        board.expect({15: "dark", 11: "dark", 18: "light"})

        # Picking, moving and a toast each announce something.
        self.desktop.press("ctrl+c", "n", "Return", "n", "Return")
        board.expect({22: "dark", 11: "dark"})
        self.app.wait(self.home.history, "the game to be recorded")
        [game] = self.home.history()
        self.assertEqual((game["moves"], game["result"]), (["10-15", "23-18", "15x22"], "dark"))


class WithoutAccessibilityBus(ShortGame, AppTest):
    desktop_options = dict(buses="session")
    app_env = dict(G_DEBUG="fatal-criticals")
    expected_output = f"({NO_BUS_WARNING})?"


class WithoutSessionBus(WithoutAccessibilityBus):
    desktop_options = dict(buses="none")


class WithGL(ShortGame, AppTest):
    desktop_options = dict(has_gl=True)
    # Mesa keeps what it allocates.
    app_env = dict(GSK_RENDERER="gl", LSAN_OPTIONS="detect_leaks=0")

    def test_short_game(self):
        super().test_short_game()
        self.assertIn("_dri.so", Path(f"/proc/{self.app.process.pid}/maps").read_text())


class WithGLAtScale2(WithGL):
    desktop_options = dict(has_gl=True, size="1700x1024")
    app_env = WithGL.app_env | dict(GDK_SCALE="2")


if __name__ == "__main__":
    tap.main()
