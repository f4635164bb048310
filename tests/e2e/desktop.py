# SPDX-License-Identifier: GPL-3.0-or-later
"""A private X11 desktop, with a window manager, a session bus, a mouse and a keyboard."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections import namedtuple
from pathlib import Path

from accessible import AccessibleBus

PATIENCE_SEC = 60
LONGEST_STEP_SEC = 0.3
# Without a compositor GTK draws a border inside each edge of a window.
BORDER_PX = 5

# Of the machine's services only the accessibility bus may start, so no portal or file system does.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>{folder}</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""
ACCESSIBILITY_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
OPENBOX_CONFIG = Path(__file__).resolve().with_name("openbox.xml")

Box = namedtuple("Box", "x y width height")


def wait(check, what, step_sec=0.02):
    """Wait until check() gives something true, and return that."""
    deadline = time.monotonic() + float(os.environ.get("CHECKERS_PATIENCE", PATIENCE_SEC))
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(step_sec)
        # Each look costs the app time too, so a busy machine is asked less and less often.
        step_sec = max(step_sec, min(1.5 * step_sec, LONGEST_STEP_SEC))
    return value


def stop(process, signal_number=signal.SIGTERM):
    """End a process that Desktop.start() began, with its children, and return its status."""
    if process.poll() is None:
        os.killpg(process.pid, signal_number)
        try:
            process.wait(PATIENCE_SEC)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
    return process.wait()


class Desktop:
    """The buses are "both", "session" for no accessibility, or "none"."""

    def __init__(self, size="1280x1024", buses="both", has_gl=False):
        self._processes = []
        self._temporary = tempfile.TemporaryDirectory(prefix="checkers-")
        self.folder = Path(self._temporary.name)
        self.env = {
            "GDK_BACKEND": "x11",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
            "XDG_CACHE_HOME": str(self.folder / "cache"),
            "XDG_RUNTIME_DIR": str(self.folder),
        }
        if not has_gl:
            # No EGL here and no GLX below: Mesa is slow to load, and leaks.
            self.env |= {"GSK_RENDERER": "cairo", "__EGL_VENDOR_LIBRARY_FILENAMES": ""}
        try:
            self._start_display(size, has_gl)
            self._start_buses(buses)
        except BaseException:
            self.close()
            raise

    def _start_display(self, size, has_gl):
        self.env["DISPLAY"] = ":" + self._start_and_read(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
            "+extension" if has_gl else "-extension", "GLX")

        ready = self.folder / "ready"
        self.start("openbox", "--sm-disable", "--config-file", OPENBOX_CONFIG,
                   "--startup", f"touch {ready}")
        wait(ready.exists, "the window manager")

    def _start_buses(self, buses):
        self.env["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={self.folder / 'no-bus'}"

        if buses == "none":
            self.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self.folder / 'no-bus'}"
            return

        if buses == "both":
            (self.folder / ACCESSIBILITY_SERVICE.name).symlink_to(ACCESSIBILITY_SERVICE)
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start_and_read(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")
        if buses == "both":
            self.bus = AccessibleBus(self.env["DBUS_SESSION_BUS_ADDRESS"])

    def _start_and_read(self, *command):
        with self.start(*command, stdout=subprocess.PIPE).stdout as output:
            line = output.readline().decode().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def start(self, *command, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        """It runs in its home folder, as a program does that the user starts from the desktop."""
        env = self.env | (env or {})
        process = subprocess.Popen(command, env=env, cwd=env["HOME"], stdin=subprocess.DEVNULL,
                                   stdout=stdout, stderr=stderr, start_new_session=True)
        self._processes.append(process)
        return process

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=self.env, check=check,
                              capture_output=True, text=True, timeout=PATIENCE_SEC).stdout

    def close(self):
        while self._processes:
            stop(self._processes.pop())
        self._temporary.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def press(self, *keys):
        """Press keys by their X names: press("Right", "space", "ctrl+z")."""
        self.run("xdotool", "key", *keys)

    def type(self, text):
        self.run("xdotool", "type", text)

    def mouse(self, *commands):
        """Give xdotool's mouse commands: mouse("mousemove", 10, 10, "click", 1)."""
        self.run("xdotool", *commands)

    def windows(self):
        """The ids of the application windows, oldest first."""
        listed = self.run("xprop", "-root", "_NET_CLIENT_LIST")
        return [int(window, 16) for window in re.findall(r"0x\w+", listed)]

    def active_window(self):
        found = re.search(r"0x\w+", self.run("xprop", "-root", "_NET_ACTIVE_WINDOW"))
        return int(found[0], 16) if found else 0

    def popup_of_size(self, width, height):
        """The box of the popover with that size, if one is open."""
        listed = self.run("xwininfo", "-root", "-children")
        for window in re.findall(rf'(0x\w+) ".* {width}x{height}[+-]', listed):
            if "IsViewable" in self.run("xwininfo", "-id", window, check=False):
                return self.box(window)
        return None

    def box(self, window):
        info = self.run("xwininfo", "-id", window)
        fields = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return Box(*(int(re.search(rf"{field}:\s*(-?\d+)", info)[1]) for field in fields))
