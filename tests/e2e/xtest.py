# SPDX-License-Identifier: GPL-3.0-or-later
"""A mouse, a keyboard and the screen's pixels, without a process for each use."""

import contextlib
import ctypes
from ctypes import c_char_p, c_int, c_uint, c_ulong, c_void_p

MODIFIERS = {"alt": "Alt_L", "ctrl": "Control_L", "shift": "Shift_L"}

ALL_PLANES = c_ulong(-1)
Z_PIXMAP = 2


class XImage(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("xoffset", c_int), ("format", c_int),
                ("data", c_void_p)]


class XTest:
    def __init__(self, display_name):
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = c_void_p
        self._x11.XStringToKeysym.restype = c_ulong
        self._x11.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._x11.XDefaultRootWindow.restype = c_ulong
        self._x11.XGetImage.restype = ctypes.POINTER(XImage)
        self._display = c_void_p(self._x11.XOpenDisplay(c_char_p(display_name.encode())))
        assert self._display, f"cannot open {display_name}"

    def close(self):
        self._x11.XCloseDisplay(self._display)

    def _send(self, event, *arguments):
        getattr(self._xtest, f"XTestFake{event}Event")(self._display, *arguments, c_ulong(0))
        self._x11.XSync(self._display, 0)

    def move(self, x, y):
        self._send("Motion", c_int(-1), c_int(x), c_int(y))

    def button(self, is_down, number=1):
        self._send("Button", c_uint(number), c_int(is_down))

    @contextlib.contextmanager
    def still_screen(self):
        """No window comes or goes meanwhile. In any program, GTK 4.8 can lose count of the pressed
        widgets and warn if a menu opens or shuts between a press and its release."""
        self._x11.XGrabServer(self._display)
        try:
            yield
        finally:
            self._x11.XUngrabServer(self._display)
            self._x11.XSync(self._display, 0)

    def click(self, x, y, number=1):
        with self.still_screen():
            self.move(x, y)
            self.button(True, number)
            self.button(False, number)

    def press(self, combination):
        """Press keys together, by their X names: press("ctrl+shift+z")."""
        symbols = [self._x11.XStringToKeysym(MODIFIERS.get(name, name).encode())
                   for name in combination.split("+")]
        codes = [self._x11.XKeysymToKeycode(self._display, c_ulong(symbol)) for symbol in symbols]
        assert all(codes), f"no such keys: {combination}"
        for code in codes:
            self._send("Key", c_uint(code), c_int(True))
        for code in reversed(codes):
            self._send("Key", c_uint(code), c_int(False))

    def read_pixels(self, x, y, width, height):
        """Rows of colours, each 0xRRGGBB."""
        root = c_ulong(self._x11.XDefaultRootWindow(self._display))
        image = self._x11.XGetImage(self._display, root, x, y, width, height, ALL_PLANES, Z_PIXMAP)
        pixels = bytearray(ctypes.string_at(image.contents.data, 4 * width * height))
        self._x11.XDestroyImage(image)
        pixels[3::4] = bytes(width * height)
        colours = memoryview(pixels).cast("I")
        return [colours[row * width:(row + 1) * width].tolist() for row in range(height)]
