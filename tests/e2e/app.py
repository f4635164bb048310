# SPDX-License-Identifier: GPL-3.0-or-later
"""Checkers as its user meets it: through the mouse, the keys, the accessible tree and its files."""

import contextlib
import json
import os
import re
import signal
import tempfile
import threading
from pathlib import Path

from desktop import PATIENCE_SEC, stop, wait

APP_ID = "io.github.crownhead.Checkers"
LONGEST_FREEZE_SEC = 2


class Home:
    """A user's settings and saved games."""

    def __init__(self, desktop, animations=False, buttons="minimize,maximize,close"):
        self.path = Path(tempfile.mkdtemp(prefix="home-", dir=desktop.folder))
        self.data = self.path / ".local/share/checkers"
        self._write(self.path / ".config/gtk-4.0/settings.ini",
                    f"[Settings]\ngtk-enable-animations={int(animations)}\n"
                    "gtk-font-name=Cantarell 11\ngtk-cursor-blink=0\n"
                    f"gtk-decoration-layout=:{buttons}\n")

    @staticmethod
    def _write(path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def set_settings(self, **settings):
        lines = [f"{key.replace('_', '-')}={json.dumps(value)}" for key, value in settings.items()]
        self._write(self.path / ".config/glib-2.0/settings/keyfile",
                    "\n".join([f"[{APP_ID.replace('.', '/')}]", *lines, ""]))

    def settings(self):
        path = self.path / ".config/glib-2.0/settings/keyfile"
        return path.read_text() if path.exists() else ""

    def set_browser(self, command):
        self._write(self.path / ".local/share/applications/browser.desktop",
                    f"[Desktop Entry]\nType=Application\nName=Browser\nExec={command} %u\n")
        self._write(self.path / ".config/mimeapps.list",
                    "[Default Applications]\nx-scheme-handler/http=browser.desktop\n"
                    "x-scheme-handler/https=browser.desktop\n")

    def write(self, name, text):
        return self._write(self.data / name, text)

    def set_current(self, game):
        self.write("current.json", json.dumps({"version": 1, "game": game}))

    def set_history(self, games):
        self.write("history.json", json.dumps({"version": 1, "games": games}))

    def read(self, name):
        path = self.data / name
        return json.loads(path.read_text()) if path.exists() else {}

    def current(self):
        return self.read("current.json").get("game", {})

    def moves(self):
        return self.current().get("moves", [])

    def history(self):
        return self.read("history.json").get("games", [])


class App:
    """A running program. Start one at a time: the nodes are those of the whole desktop."""

    def __init__(self, desktop, home, *command, env=None):
        self.desktop, self.home = desktop, home
        descriptor, self._log = tempfile.mkstemp(prefix="output-", dir=desktop.folder)
        self.process = desktop.start(*command, env={"HOME": str(home.path)} | (env or {}),
                                     stdout=descriptor, stderr=descriptor)
        os.close(descriptor)

    def output(self):
        return Path(self._log).read_text(errors="replace")

    def wait(self, check, what, **options):
        def check_while_running():
            if self.process.poll() is not None:
                raise AssertionError(f"exited with {self.process.returncode}:\n{self.output()}")
            return check()

        return wait(check_while_running, what, **options)

    @contextlib.contextmanager
    def frozen(self):
        """It gets all the input that is given meanwhile at once, with no frame in between."""
        # If it has just grabbed the X server, no input can be given until it goes on.
        release = threading.Timer(LONGEST_FREEZE_SEC, self.process.send_signal, [signal.SIGCONT])
        self.process.send_signal(signal.SIGSTOP)
        release.start()
        try:
            yield
        finally:
            release.cancel()
            self.process.send_signal(signal.SIGCONT)

    def wait_for_exit(self):
        return self.process.wait(PATIENCE_SEC)

    def stop(self, signal_number=signal.SIGTERM):
        status = stop(self.process, signal_number)
        wait(lambda: not self.desktop.windows(), "the windows to go")
        return status

    def nodes(self):
        bus = self.desktop.bus
        return bus.read_states(bus.read_roles(self.named_nodes()))

    def named_nodes(self):
        return self.desktop.bus.read_names(self.desktop.bus.bare_nodes())

    def is_laid_out(self, node):
        """GTK 4.8 lists hidden pages too, and gives the state "showing" to windows alone."""
        return self.desktop.bus.extents(node)[2] > 0

    def find_all(self, pattern, role=None):
        matches = [node for node in self.named_nodes() if re.search(pattern, node.name)]
        return [node for node in self.desktop.bus.read_roles(matches)
                if role in (None, node.role) and self.is_laid_out(node)]

    def find(self, pattern, role=None):
        return self.wait(lambda: self.find_all(pattern, role), f"{role or 'node'} {pattern!r}")[0]

    def wait_until_gone(self, pattern, role=None):
        self.wait(lambda: not self.find_all(pattern, role), f"{pattern!r} to go")

    def focused(self):
        bus = self.desktop.bus
        found = [node for node in bus.read_states(bus.bare_nodes()) if "focused" in node.states]
        return bus.read_names(bus.read_roles(found))[-1] if found else None

    def locate(self, node):
        """The centre of a node on the screen."""
        extents = self.desktop.bus.extents
        x, y, width, height = extents(node)
        x, y = x + width // 2, y + height // 2
        window, *ancestors = node.lineage()

        # GTK 4.8 misplaces popovers. Each is an X window, which can be told by its size.
        for ancestor in self.desktop.bus.read_roles(ancestors):
            if ancestor.role in ("menu", "popup menu"):
                left, top, *size = extents(ancestor)
                if box := self.desktop.popup_of_size(*size):
                    return box.x + x - left, box.y + y - top

        # A window is its content in an even border. Later GTK counts the border in, as an offset.
        left, top, width, height = extents(window)
        box = min(map(self.desktop.box, reversed(self.desktop.windows())),
                  key=lambda box: abs(box.width - width) + abs(box.height - height))
        return (box.x + (box.width - width) // 2 + x - 2 * left,
                box.y + (box.height - height) // 2 + y - 2 * top)

    def aim(self, find, what):
        """A page that is filling in may still move the node, so aim until it stays put."""
        places = [None]

        def is_under_pointer():
            places.append(self.locate(find()))
            self.desktop.mouse("mousemove", *places[-1])
            return places[-1] == places[-2]

        self.wait(is_under_pointer, f"{what} to stay put")
        return places[-1]

    def point_at(self, pattern, role=None):
        self.aim(lambda: self.find(pattern, role), repr(pattern))

    def click(self, pattern, role=None):
        self.point_at(pattern, role)
        self.desktop.mouse("click", 1)

    def choose_file(self, path):
        """Name a new file of the home folder in the chooser that is opening, and wait for it."""
        self.wait(lambda: (node := self.focused()) and node.role in ("text", "entry"),
                  "the file chooser")
        self.desktop.press("ctrl+a")
        # Not the whole path: GTK 4.8 lists each folder on the way, and leaks the name of any file
        # that another program deletes there meanwhile.
        self.desktop.type(str(path.relative_to(self.home.path)))
        # The chooser ignores Enter until it has looked at the folder.
        wait(lambda: path.exists() or self.desktop.press("Return"), path.name, step_sec=2)

    def choose_from_menu(self, *keys):
        """By mnemonics, since later GTK does not report the names of menu items."""
        for key in keys:
            item = self.wait(lambda: (node := self.focused()) and "menu item" in node.role and node,
                             "a menu")
            self.desktop.press(key)
            self.wait(lambda: not (now := self.focused()) or now.address != item.address,
                      f"the menu to take {key}")

    def wait_to_hear(self, sentence):
        self.wait(lambda: any(sentence in node.name for node in self.named_nodes()), sentence)

    def activate(self, action):
        """Activate an action of the window, or one named "app.…", as its menu item would."""
        path = f"/{APP_ID.replace('.', '/')}{'' if action.startswith('app.') else '/window/1'}"
        self.desktop.run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", path,
                         "--method", "org.gtk.Actions.Activate", action.removeprefix("app."),
                         "[]", "{}")

    def tab_to(self, pattern, key="Tab"):
        """Press Tab until the focus has such a name."""
        visited = []
        node = self.focused()
        while not (node and re.search(pattern, node.name)):
            address = node and node.address
            assert address not in visited, f"Tab never reaches {pattern!r}"
            visited.append(address)
            self.desktop.press(key)
            node = self.wait(lambda: (now := self.focused()) and now.address != address and now,
                             "Tab to move")
