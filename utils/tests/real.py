"""The real series and a build of it, whose directory is the test's last argument."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import project

from mlir_series import line

BUILD = Path(sys.argv.pop()).resolve()
LINE = line.named(project.LINE)


def output(*command, stdin=None, **options):
    return subprocess.check_output(command, input=stdin, **options)


class RealTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="series test ")
        self.addCleanup(directory.cleanup)
        self.home = Path(directory.name).resolve()
