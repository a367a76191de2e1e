# RUN: %python %s %build
"""Stock MLIR's headers and tools, where a build would find them, do not stand in for ours."""

import json
import os
import re
import shlex
import shutil
import unittest

from project import LLVM, UTILS
from real import BUILD, LINE, RealTest, output

from mlir_series.building import stock
from mlir_series.building.build import Build
from mlir_series.checking import lit


@unittest.skipIf("LLVM_PREFIX" in os.environ, "stock MLIR comes with the line's own LLVM")
class StockInView(RealTest):
    def shared_prefix(self):
        """LLVM and stock MLIR in one prefix, as libmlir-19-dev or `conda install mlir` leaves."""
        prefix = self.home / "prefix"
        shutil.copytree(LLVM / "lib/cmake/llvm", prefix / "lib/cmake/llvm")
        for origin in (LLVM, stock.of(LINE)):
            for part in ("bin", "include", "lib", "libexec"):
                (prefix / part).mkdir(exist_ok=True)
                for path in origin.glob(f"{part}/*"):
                    if not os.path.lexists(prefix / part / path.name):
                        (prefix / part / path.name).symlink_to(path)
        self.assertTrue((prefix / "include/mlir/IR/Operation.h").exists())
        self.assertTrue((prefix / "bin/mlir-opt").exists())
        return prefix

    def test_in_the_prefix_of_llvm(self):
        prefix, build = self.shared_prefix(), self.home / "build"
        options = [f"-DSERIES_LLVM={LINE.name}", f"-DSERIES_OTHER_TREE={LINE.tree}"]
        environment = {**os.environ, "LLVM_PREFIX": str(prefix)}
        output("cmake", "-S", UTILS.parent, "-B", build, "-G", "Ninja", *options, env=environment)

        # No directory of headers has stock's, so it cannot even supply one that we lack.
        entries = json.loads((build / "compile_commands.json").read_bytes())
        entry = next(e for e in entries if e["file"].endswith("/SCF/IR/SCF.cpp"))
        directories = [word[2:] for word in shlex.split(entry["command"]) if word[:2] == "-I"]
        having = [d for d in directories if os.path.exists(f"{d}/mlir/IR/Operation.h")]
        self.assertEqual(having, [f"{LINE.tree}/mlir/include"])

        rules = (build / "build.ninja").read_text()
        self.assertEqual(re.findall(r"prefix/(?:bin/mlir-|lib/libMLIR|lib/libmlir)\S*", rules), [])
        site = (build / "mlir/test/lit.site.cfg.py").read_text()
        tools = os.listdir(re.search(r'llvm_tools_dir = .*"(.*)"', site)[1])
        self.assertIn("FileCheck", tools)
        self.assertEqual([name for name in tools if name.startswith("mlir-")], [])

    def test_first_on_the_path(self):
        """These tests call mlir-opt by its name, for passes that only ours has."""
        for tool in ("mlir-opt", "mlir-reduce", LINE.runner):
            (self.home / tool).symlink_to(shutil.which("false"))
        self.addCleanup(os.environ.update, PATH=os.environ["PATH"])
        os.environ["PATH"] = f"{self.home}:{stock.of(LINE)}/bin:{os.environ['PATH']}"
        results = lit.run_tests(Build(LINE, BUILD), "mlir-reduce/|ControlFlow/assert-abort")
        self.assertGreater(len(results), 3)
        self.assertEqual([name for name in results if not results[name]], [])


unittest.main()
