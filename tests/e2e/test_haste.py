# SPDX-License-Identifier: GPL-3.0-or-later
"""Input that comes before the app has drawn the answer to the last."""

import tap
from app import Home
from case import AppTest
from games import play_out, resigned_game, saved_game
from xtest import XTest


class HastyTest(AppTest):
    def setUp(self):
        self.home = Home(self.desktop, animations=True)
        self.input = XTest(self.desktop.env["DISPLAY"])
        self.addCleanup(self.input.close)

    def press_at_once(self, *keys):
        with self.app.frozen():
            for key in keys:
                self.input.press(key)

    def wait_for_focus_in_menu(self, earlier=None):
        def find():
            node = self.app.focused()
            is_new = node and node.address != (earlier and earlier.address)
            return is_new and node.role == "menu item" and self.app.is_laid_out(node) and node

        return self.app.wait(find, "the focus on another menu item")


class Haste(HastyTest):
    def setUp(self):
        super().setUp()
        self.home.set_history([resigned_game("dark", "easy")])
        self.start()

    def double_click_at_once(self, find, *keys):
        place = self.app.aim(find, "the target")
        with self.app.frozen():
            self.input.click(*place)
            self.input.click(*place)
            for key in keys:
                self.input.press(key)

    def measure_menu(self):
        return self.desktop.bus.extents(self.app.find("", "menu"))[2:]

    def test_keys_reach_a_page_before_its_first_frame(self):
        for page, sign in (4, "^Start Here"), (3, "^Easy: 1"), (2, "^Search Games"):
            self.press_at_once(f"alt+{page}", "Next", "Prior", "Down", "End", "Up", "Home")
            self.app.find(sign)

    def test_menu_opens_on_a_page_that_is_coming_in(self):
        self.desktop.press("alt+2")
        self.app.tab_to(r"^Computer \(Easy\)")
        self.press_at_once("Return", "F10")
        self.app.find("^Play Through$")
        self.wait_for_focus_in_menu()

    def test_double_click_opens_a_page_of_about_once(self):
        self.app.activate("app.about")
        self.double_click_at_once(lambda: self.app.find("^Details$", "list item"), "Return")
        self.app.find("^English draughts", "label")

    def test_focus_stays_off_a_page_of_about_that_is_leaving(self):
        self.app.activate("app.about")
        self.app.find("^Legal$")
        self.app.tab_to("^Legal$")
        self.press_at_once("Return", "shift+Tab", "Return")
        self.app.wait(lambda: self.desktop.press("Escape") or not self.app.find_all("^Legal$"),
                      "Escape to close it", step_sec=0.2)

    def test_double_click_leaves_a_submenu(self):
        self.desktop.press("alt+2")
        self.app.click("^Filter and Sort$")
        level = self.wait_for_focus_in_menu()
        size = self.measure_menu()
        self.desktop.press("Return")
        title = self.wait_for_focus_in_menu(level)
        self.app.wait(lambda: self.measure_menu() != size, "the submenu")
        self.double_click_at_once(lambda: title)
        self.app.wait(lambda: self.measure_menu() == size, "the first menu")


class Vanishing(HastyTest):
    """Something goes away while the toolkit is still at work on it."""

    def test_moves_go_while_they_scroll(self):
        moves, _ = play_out(self.programs / "checkers-cli", "normal", "normal", 1)
        self.home.set_settings(mode="two-players")
        self.start(saved_game(" ".join(moves.split()[:-1])))
        # A click beside the slider makes the list glide there over several frames.
        place = self.app.aim(lambda: self.app.find("", "scroll bar"), "the scroll bar")
        with self.app.frozen():
            self.input.click(*place)
            self.input.press("ctrl+n")
        self.wait_for_moves("")

    def test_dialog_goes_while_its_menu_is_open(self):
        self.home.set_history([resigned_game("dark", "easy") | {"names": {"dark": "Mia"}}])
        self.start(saved_game())
        self.desktop.press("ctrl+shift+n")
        start = self.app.find("^Start Game$", "push button")
        self.app.click("^Earlier Names$")
        self.wait_for_focus_in_menu()
        self.desktop.bus.activate(start)
        self.app.wait_until_gone("^Start Game$")
        self.board.play("11-15")
        self.app.wait(lambda: "11-15" in self.home.moves(), "the board to take the move")

    def test_control_scrolls_away_under_its_menu(self):
        self.home.set_settings(window_width=640, window_height=400, player_name="Mia")
        self.start()
        self.desktop.press("alt+4")
        self.app.find("^Learning as")
        self.app.tab_to("^Learning as", "shift+Tab")
        button = self.app.focused()
        self.app.wait(lambda: self.desktop.bus.extents(button)[1] > 0, "it to be in sight")
        self.press_at_once("End", "space")
        self.app.wait(lambda: (now := self.app.focused()) and now.address == button.address,
                      "its menu to close")
        self.app.aim(lambda: button, "the page")

    def test_about_goes_after_showing_its_licence_twice(self):
        self.home = Home(self.desktop)
        self.start()
        self.app.activate("app.about")
        self.app.find("^Legal$")
        self.app.tab_to("^Legal$")
        self.press_at_once("Return", "alt+Left", "Return", "alt+Left", "Escape")
        self.app.wait_until_gone("^Legal$")


if __name__ == "__main__":
    tap.main()
