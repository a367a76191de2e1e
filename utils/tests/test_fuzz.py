# RUN: %python %s %build
"""`utils/series fuzz`, on our mlir-opt and on some that are broken on purpose."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from project import LINE, UTILS

from mlir_series.checking.fuzz.campaign import make_case

OPT = Path(sys.argv.pop()).resolve() / "bin/mlir-opt"


@unittest.skipIf("LLVM_PREFIX" in os.environ, "stock MLIR comes from Debian")
class Fuzz(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="series test ")
        self.addCleanup(directory.cleanup)
        self.home = Path(directory.name)

    def fuzz(self, tool, count, seed=0):
        options = [f"--llvm={LINE}", f"--seed={seed}", f"--count={count}"]
        options += ["--stock-faults=0", "--output", self.home / "found"]
        command = [sys.executable, UTILS / "series", "fuzz", tool, *options]
        return subprocess.run(command, capture_output=True, text=True)

    def check_finds(self, kind, fault):
        """`fault` is a shell command that breaks the compiler for programs with a minsi."""
        tool = self.home / "mlir-opt"
        tool.write_text(
            f'#!/bin/sh\nopt={shlex.quote(str(OPT))}\n[ "$1" = --help ] && exec "$opt" --help\n'
            'input=$(cat)\nfeed() { printf "%s\\n" "$input"; }\n'
            f'if feed | grep -q arith.minsi; then {fault}; else feed | "$opt" "$@"; fi\n'
        )
        tool.chmod(0o755)
        # A program prints its tile size, so a wrong one shows.
        is_telling = re.compile(r"arith\.minsi .*fuzz\.tile_size").search
        seed = next(s for s in range(100) if is_telling(make_case(s).program.mlir(plain=False)))
        done = self.fuzz(tool, 1, seed)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stdout, rf"seed \d+: {kind}, .*\(stock: right\)")
        found = min(self.home.glob("found/ours-*.mlir")).read_text()
        self.assertRegex(found, r"(?s)// Run: mlir-opt .*arith\.minsi")
        body = found.partition("func.func @f")[2].partition("memref.global")[0]
        self.assertLess(body.count("\n"), 12, found)

    def test_our_mlir_opt_has_no_fault_of_its_own(self):
        done = self.fuzz(OPT, 200)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertGreater(int(re.search(r"(\d+) of 200 programs printed", done.stdout)[1]), 160)

    def test_a_wrong_value(self):
        self.check_finds("wrong value", 'feed | sed s/minsi/xori/ | "$opt" "$@"')

    def test_a_crash(self):
        self.check_finds("crash", "kill -SEGV $$")

    def test_a_refusal(self):
        self.check_finds("refusal", "exit 1")

    def test_a_missing_tool_is_named(self):
        done = self.fuzz(self.home / "none", 1)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"\Aseries: .*none")


unittest.main()
