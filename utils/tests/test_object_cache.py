# RUN: %python %s %build
# REQUIRES: line-21
"""The compiler cache keeps the units that get the precompiled header."""

import json
import os
import shlex
import sys
import unittest

from real import BUILD, RealTest, output

from mlir_series.building.reuse.launcher import PLAN


@unittest.skipUnless(json.loads((BUILD / PLAN).read_bytes())["archives"], "built from source")
class ObjectCache(RealTest):
    def test_a_unit_is_compiled_once(self):
        entries = json.loads((BUILD / "compile_commands.json").read_bytes())
        command = next(e["command"] for e in entries if "SERIES_TAKES_PREFIX" in e["command"])
        source, target, log = (str(self.home / name) for name in ("a.cpp", "a.o", "log"))
        with open(source, "w") as file:
            file.write("mlir::Value value;\n")
        os.utime(source, (0, 0))
        words = shlex.split(command.partition(" -o ")[0])
        words += ["-MD", "-MT", target, "-MF", f"{target}.d", "-o", target, "-c", source]
        cache = {"CCACHE_DIR": str(self.home / "cache"), "CCACHE_STATSLOG": log}
        launcher = [sys.executable, "-m", "mlir_series.building.reuse.launcher", BUILD]
        for _ in range(2):
            output(*launcher, *words, cwd=BUILD, env={**os.environ, **cache})
        with open(log) as file:
            self.assertIn("direct_cache_hit", file.read())


unittest.main()
