# RUN: %python %s %build
# REQUIRES: line-21
"""The archive that CPack makes: its tools run, and a project of one's own builds against it."""

import os
import re
import unittest

from project import LLVM, UTILS
from real import BUILD, LINE, RealTest, output

from mlir_series.patches import files


def cached(name):
    return re.search(rf"(?m)^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text())[1]


class Sdk(RealTest):
    def setUp(self):
        super().setUp()
        output(cached("CMAKE_CPACK_COMMAND"), "-B", self.home, cwd=BUILD)
        output("tar", "-xf", next(self.home.glob("*.tar.gz")), "-C", self.home)
        self.sdk = next(path for path in self.home.glob("mlir-series-*") if path.is_dir())

    def check_stands_alone(self):
        for tool in ("mlir-opt", "mlir-runner", "mlir-tblgen", "mlir-translate"):
            libraries = output("ldd", self.sdk / "bin" / tool, text=True)
            for absent in (UTILS.parent, BUILD, LLVM, "not found"):
                self.assertNotIn(str(absent), libraries)
        for path in self.sdk.glob("lib/cmake/mlir/*"):
            self.assertNotIn(str(BUILD), path.read_text())
            self.assertNotIn(str(LINE.tree), path.read_text())

    def check_runs_our_code(self):
        listed = (self.sdk / "bin/mlir-opt.patches").read_text()
        self.assertIn(files.listed(LINE)[-1].title, listed)
        # Stock prints another matrix.
        test = LINE.tree / "mlir/test/Integration/Dialect/Tensor/dropped-dims.mlir"
        passes = ["-canonicalize", "-one-shot-bufferize=bufferize-function-boundaries"]
        lowered = output(self.sdk / "bin/mlir-opt", test, *passes, "-test-lower-to-llvm")
        libraries = ",".join(f"{self.sdk}/lib/libmlir_{c}runner_utils.so" for c in ("", "c_"))
        runner = [self.sdk / "bin/mlir-runner", "-entry-point-result=void"]
        printed = output(*runner, f"-shared-libs={libraries}", stdin=lowered)
        output(BUILD / "llvm/bin/FileCheck", test, stdin=printed)

    def check_builds_the_example(self):
        source, build = self.sdk / "share/mlir-series/examples/out-of-tree", self.home / "ring"
        options = [
            f"-D{name}={cached(name)}" for name in ("CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER")
        ]
        options.append(f"-DCMAKE_PREFIX_PATH={self.sdk}")
        output("cmake", "-S", source, "-B", build, "-G", "Ninja", *options)
        output("cmake", "--build", build)
        folded = output(build / "ring-opt", source / "guards.mlir", "--ring-fold-comparisons")
        output(BUILD / "llvm/bin/FileCheck", source / "guards.mlir", stdin=folded)

    @unittest.skipIf("LLVM_PREFIX" in os.environ, "the SDK carries conda-forge's LLVM")
    def test_the_archive(self):
        for check in (
            self.check_stands_alone,
            self.check_runs_our_code,
            self.check_builds_the_example,
        ):
            with self.subTest(check.__name__):
                check()


unittest.main()
