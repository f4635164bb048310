# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a script's unittest cases and reports each in the Test Anything Protocol, for meson."""

import sys
import unittest


class Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.earlier_faults = self.errors + self.failures
        self.directive = ""

    def addSkip(self, test, reason):
        self.directive = f" # SKIP {reason}"

    def stopTest(self, test):
        super().stopTest(test)
        faults = [f for f in self.errors + self.failures if f not in self.earlier_faults]
        name = test.id().removeprefix("__main__.")
        print(f"{'not ok' if faults else 'ok'} {self.testsRun} {name}{self.directive}", flush=True)


def main():
    """Any arguments are parts of the names of the cases to run."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in sys.argv[1:]] or None
    result = Result()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.testsRun}")

    for test, traceback in result.errors + result.failures:
        print(test, traceback, sep="\n", file=sys.stderr)
    sys.exit(0 if result.wasSuccessful() else 1)
