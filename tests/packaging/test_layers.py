# SPDX-License-Identifier: GPL-3.0-or-later
"""Includes point down, and only ui/compat asks for the toolkit's version."""

import re
import unittest
from pathlib import Path

import tap

SOURCE = Path(__file__).resolve().parents[2] / "src"
PAGES = ["ui/dialogs", "ui/games", "ui/learn", "ui/play", "ui/setup", "ui/statistics", "ui/study"]

# What each folder stands on. It may also include whatever those stand on.
LAYERS = {
    "rules": [],
    "game": ["rules"],
    "formats": ["game"],
    "engine": ["rules"],
    "coach": ["engine", "game"],
    "model": ["coach", "formats"],
    "cli": ["coach", "formats"],
    "tools": ["coach", "formats"],
    "ui/compat": [],
    "ui/sound": [],
    "ui/common": ["ui/compat", "model"],
    "ui/board": ["ui/common", "ui/sound"],
    **{page: ["ui/board"] for page in PAGES},
    "ui/window": PAGES,
    "ui": ["ui/window"],
}

INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+)[">]', re.MULTILINE)
VERSION_CHECK = re.compile(r"\b(?:GTK|GDK|ADW|GLIB)_(?:CHECK_VERSION|M[A-Z]+_VERSION)\b"
                           r"|\b(?:gtk|adw|glib)_(?:check_version|get_m[a-z]+_version)\b")


def layer_of(path):
    """The application is the files at the top of ui."""
    folders = Path(path).parts[:-1]
    return "/".join(folders[:2] if folders[:1] == ("ui",) else folders[:1])


def within_reach(layer):
    return {layer}.union(*map(within_reach, LAYERS[layer]))


def find_faults(path, text):
    layer = layer_of(path)
    if layer not in LAYERS:
        return [f"{path} is in no layer"]

    faults = [f"{path} includes {header}" for header in INCLUDE.findall(text)
              if ".." in header or ((SOURCE / Path(header).parts[0]).is_dir()
                                    and layer_of(header) not in within_reach(layer))]
    if layer != "ui/compat":
        faults += [f"{path} uses {check}" for check in VERSION_CHECK.findall(text)]
    if layer in PAGES and "g_application_get_default" in text:
        faults.append(f"{path} reaches for the application")
    return faults


class Layers(unittest.TestCase):
    maxDiff = None

    def test_source_keeps_to_its_layers(self):
        files = sorted(SOURCE.rglob("*.[ch]"))
        self.assertEqual([fault for file in files
                          for fault in find_faults(file.relative_to(SOURCE), file.read_text())], [])
        self.assertEqual({layer_of(file.relative_to(SOURCE)) for file in files}, set(LAYERS))

    def test_faults_are_found(self):
        for path, text in (("engine/master/a.c", '#include "game/ck-document.h"'),
                           ("coach/a.c", '#include "formats/pdn/ck-pdn-reader.h"'),
                           ("ui/compat/a.c", '#include "ui/common/ck-banner.h"'),
                           ("ui/play/a.c", '#include "ui/games/ck-games-page.h"'),
                           ("ui/play/a.c", '#include "../games/ck-games-page.h"'),
                           ("ui/play/a.c", "g_application_get_default ();"),
                           ("ui/window/a.h", '#include "ui/ck-application.h"'),
                           ("ui/board/a.c", "#if GTK_CHECK_VERSION(4, 12, 0)"),
                           ("ui/unheard-of/a.c", "")):
            with self.subTest(text):
                self.assertEqual(len(find_faults(path, text)), 1)


if __name__ == "__main__":
    tap.main()
