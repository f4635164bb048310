# SPDX-License-Identifier: GPL-3.0-or-later
"""The board that is on show, known only by the names of its squares."""

import re


def read_square(name):
    """A number, or a name such as "c3"."""
    return int(name) if name.isdigit() else name


class Board:
    def __init__(self, app, sizes=(32, 50)):
        self.app, self.desktop, self._sizes = app, app.desktop, sizes
        self._squares = app.wait(self._find_squares, "a board")
        self._centres = {}

    def _find_squares(self):
        squares = {read_square(re.match(r"Square (\w+)", node.name)[1]): node
                   for node in self.app.find_all(r"^Square \w+,", "table cell")}
        return squares if len(squares) in self._sizes else None

    def _read(self):
        self.desktop.bus.read_names(list(self._squares.values()))
        return self._squares.items()

    def having(self, text):
        return sorted(square for square, node in self._read() if text in node.name)

    def wait_for(self, text):
        return self.app.wait(lambda: self.having(text), f"a square with {text!r}")

    def expect(self, square, description):
        """Wait until the square's whole name is as described."""
        self.app.wait(lambda: dict(self._read())[square].name == f"Square {square}, {description}",
                      f"square {square} to be {description!r}")

    def cursor(self):
        self.desktop.bus.read_states(list(self._squares.values()))
        return next((square for square, node in self._squares.items() if "focused" in node.states),
                    None)

    def wait_for_cursor(self, square):
        self.app.wait(lambda: self.cursor() == square, f"the cursor on {square}")

    def extents(self, square):
        return self.desktop.bus.extents(self._squares[square])

    def centre(self, square):
        extents = self.extents(square)
        if extents not in self._centres:
            self._centres[extents] = self.app.locate(self._squares[square])
        return self._centres[extents]

    def click(self, square):
        self.desktop.mouse("mousemove", *self.centre(square), "click", 1)

    def lift(self, square):
        self.desktop.mouse("mousemove", *self.centre(square), "mousedown", 1)
        x, y = self.centre(square)
        self.desktop.mouse("mousemove", x + 20, y + 20)
        self.wait_for("selected")

    def drop(self, x, y):
        self.desktop.mouse("mousemove", x, y, "mouseup", 1)

    def drag(self, start, end):
        self.desktop.mouse("mousemove", *self.centre(start), "mousedown", 1,
                           "mousemove", *self.centre(end), "mouseup", 1)

    def steer_to(self, square):
        """The arrow keys see rows of four or five, as they are drawn."""
        start = self.app.wait(self.cursor, "the focus on the board")
        (start_x, start_y, side, _), (x, y, _, _) = self.extents(start), self.extents(square)
        left = min(self.extents(other)[0] for other in list(self._squares)[:10])
        down = (y - start_y) // side
        right = (x - left) // (2 * side) - (start_x - left) // (2 * side)
        keys = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        if keys:
            self.desktop.press(*keys)
        self.wait_for_cursor(square)

    def press(self, square):
        self.steer_to(square)
        self.desktop.press("space")

    def _hop(self, landing, pick):
        pick(landing)
        self.app.wait(lambda: landing not in self.having("destination"), f"the hop to {landing}")

    def _wait_for_destinations(self):
        # The squares are not read in one instant: only a reading after the change is whole.
        self.wait_for("selected")
        return self.having("destination")

    def play(self, move, pick=None):
        """Make a move such as "9x18x27", or "9x27" if it has no choice on the way.

        It is made by clicks, unless pick is another way to choose a square."""
        pick = pick or self.click
        start, *landings = map(read_square, re.split("[-x]", move))
        self.app.wait(lambda: start in self.having("can move"), f"{move} to be possible")
        pick(start)
        for landing in landings:
            while landing not in (offered := self._wait_for_destinations()):
                [on_the_way] = offered
                self._hop(on_the_way, pick)
            self._hop(landing, pick)

    def pick_any(self, random, pick=None):
        """Make a move that the board offers and return its squares, or None if the game is over."""
        pick, home = pick or self.click, self.app.home
        self.app.wait(lambda: self.having("can move") or "result" in home.current(), "a turn")
        if not (movable := self.having("can move")):
            return None

        path = [random.choice(movable)]
        pick(path[0])
        self.wait_for("selected")
        while destinations := self.having("destination"):
            path.append(random.choice(destinations))
            self._hop(path[-1], pick)
        return path

    def play_any(self, random, pick=None):
        """The same, but it returns the move as English draughts writes it."""
        path = self.pick_any(random, pick)
        return path and ("x" if abs(path[1] - path[0]) > 5 else "-").join(map(str, path))
