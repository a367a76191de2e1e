# RUN: %python %s %build
"""What stock MLIR, the first release and the op descriptions hold must open in ours."""

import os
import re
import shlex
import unittest

from project import UTILS
from real import BUILD, LINE, output

from mlir_series.building import stock as stock_mlir
from mlir_series.building.build import Build
from mlir_series.checking import lit
from mlir_series.system.git import Repo


class Descriptions(unittest.TestCase):
    def test_the_examples_of_execute_region_parse(self):
        ops = (LINE.tree / "mlir/include/mlir/Dialect/SCF/IR/SCFOps.td").read_text()
        description = ops.partition("def ExecuteRegionOp")[2].partition("}];")[0]
        examples = re.findall(r"(?s)```mlir(.*?)```", description)
        arguments = "%in: memref<?xi32>, %out: memref<?xi32>, %masked: i1, %default: i32"
        arguments += ", %c0: index, %c1: index, %n: index"
        function = f"func.func @examples({arguments}) {{ {''.join(examples)} return }}"
        printed = output(BUILD / "bin/mlir-opt", stdin=function, text=True)
        self.assertEqual(printed.count("scf.execute_region"), 2)


class FormatVersion1(unittest.TestCase):
    def test_the_text_and_the_bytecode_of_the_first_release_open_whole(self):
        text = UTILS / "tests/format-1/ops.mlir"
        # Stock's own ops change their bytecode between LLVM releases.
        bytecode = text.parent / LINE.directory / "ops.mlirbc"
        for stored in (text, bytecode):
            self.assertEqual(output(BUILD / "bin/mlir-opt", stored), text.read_bytes())


@unittest.skipIf("LLVM_PREFIX" in os.environ, "there is no stock MLIR then")
class Stock(unittest.TestCase):
    def test_stock_passes_upstreams_tests_and_fails_ours(self):
        expected = {
            "Dialect/Tensor/ops.mlir": True,
            "Integration/Dialect/Vector/CPU/realloc.mlir": True,
            "Integration/Dialect/SCF/execute-region.mlir": False,
        }
        pattern = "|".join(f"MLIR :: {name}" for name in expected)
        self.assertEqual(
            lit.run_on_stock(Build(LINE, BUILD), stock_mlir.of(LINE), pattern), expected
        )

    def check_opens_unchanged(self, text):
        stock, ours = stock_mlir.of(LINE) / "bin/mlir-opt", BUILD / "bin/mlir-opt"
        forms = ("", "-mlir-print-op-generic", "-emit-bytecode")
        for form in (*forms, "-emit-bytecode -emit-bytecode-version=1"):
            with self.subTest(form=form):
                option = "-allow-unregistered-dialect"
                stored = output(stock, option, *shlex.split(form), stdin=text)
                expected = output(stock, option, stdin=stored)
                self.assertEqual(output(ours, option, stdin=stored), expected)
                saved = output(ours, option, *shlex.split(form), stdin=stored)
                self.assertEqual(output(ours, option, stdin=saved), expected)

    def test_a_no_inline_with_a_value_opens_whole(self):
        self.check_opens_unchanged(b"scf.execute_region { scf.yield } {no_inline = 2}")

    def test_a_scatter_whose_quantization_differs_opens(self):
        test = LINE.tree / "mlir/test/Conversion/TosaToSCF/scatter-quantization.mlir"
        self.check_opens_unchanged(test.read_bytes())

    def test_what_stock_writes_opens_unchanged(self):
        stock = stock_mlir.of(LINE) / "bin/mlir-opt"
        names = [f"{d}/ops.mlir" for d in ("Affine", "MemRef", "SCF", "Tensor", "Tosa")]
        names += [f"{d}/canonicalize.mlir" for d in ("MemRef", "SCF", "Tensor")]
        names += ["SCF/one-shot-bufferize.mlir"]
        for name in names:
            source = Repo(LINE.tree).raw("show", f"base:mlir/test/Dialect/{name}")
            parts = re.split(rb"// -----+", source)
            if LINE.conda:
                # This stock has no test dialect, and cannot read its own print of that function.
                parts = [p for p in parts if not re.search(rb"test\.|@valid_dim_linearize", p)]
            source = b"// -----".join(parts)
            # One module for each part of the test, so that their symbols do not clash.
            text = output(
                stock,
                "-allow-unregistered-dialect",
                "-split-input-file",
                "-mlir-print-local-scope",
                "-output-split-marker=",
                stdin=source,
            )
            with self.subTest(name=name):
                self.check_opens_unchanged(text)


unittest.main()
