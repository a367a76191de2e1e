# RUN: %python %s %build
# REQUIRES: line-19
"""The series itself: rebased, picked, installed, and given files from stock MLIR."""

import os
import re
import shlex
import sys
import unittest

from project import UTILS
from real import BUILD, LINE, RealTest, output

from mlir_series.building import stock as stock_mlir
from mlir_series.building.build import Build
from mlir_series.checking import lit
from mlir_series.patches import base, files
from mlir_series.system.git import Repo
from mlir_series.system.places import CACHE

DEBIAN = next(CACHE.glob(f"source-{LINE.version}/*.debian.tar.xz"), None)


class Rebase(RealTest):
    def setUp(self):
        super().setUp()
        base.repository(LINE)("clone", "--quiet", ".", self.home / "upstream")
        self.upstream = Repo(self.home / "upstream")

    def report(self):
        """The result for each patch, on a shallow clone of upstream and its edits."""
        self.upstream("add", "--all")
        self.upstream("commit", "--quiet", "--message=Upstream")
        clone = self.home / "shallow"
        self.upstream("clone", "--quiet", "--bare", "--depth=1", self.upstream.path.as_uri(), clone)
        table = output(sys.executable, UTILS / "series", "rebase", clone, "--onto=HEAD", "--report")
        rows = [line.split(" | ") for line in table.decode().strip().splitlines()[2:]]
        self.assertEqual(len(rows), len(files.listed(LINE)))
        return {name[2:]: (result, files[:-1].strip()) for name, result, files in rows}

    def test_moved_lines_a_merged_patch_and_a_conflict(self):
        files.apply(self.upstream, files.named(LINE, "assert-flush"))
        moved = self.upstream.path / "mlir/lib/Dialect/SCF/IR/SCF.cpp"
        moved.write_text("// One more line.\n" + moved.read_text())
        name = "mlir/lib/Dialect/SCF/Transforms/ForallToFor.cpp"
        changed = self.upstream.path / name
        changed.write_text(changed.read_text().replace("innermostBlock", "innermost"))
        report = self.report()
        self.assertEqual(report.pop("assert-flush"), ("already upstream", ""))
        self.assertEqual(report.pop("loop-nest"), ("conflicting", name))
        self.assertEqual(set(report.values()), {("clean", "")})

    @unittest.skipUnless(DEBIAN, "the base did not come from Debian")
    def test_debians_own_tree(self):
        output("tar", "-xf", DEBIAN, "-C", self.home, "debian/patches")
        directory = self.home / "debian/patches"
        for line in (directory / "series").read_text().splitlines():
            if name := line.partition("#")[0].strip():
                self.upstream("apply", "--include=mlir/*", "--recount", directory / name)
        self.assertEqual(set(self.report().values()), {("clean", "")})


class Pick(RealTest):
    def test_a_patch_and_its_dependency_arrive_intact(self):
        chosen = files.with_dependencies(LINE, files.named(LINE, "value-bounds-models"))
        with files.applied(base.repository(LINE), chosen) as expected:
            base.repository(LINE)("clone", "--quiet", ".", self.home / "checkout")
            checkout = Repo(self.home / "checkout")
            checkout("config", "user.name", "User")
            checkout("config", "user.email", "user@invalid")
            output(sys.executable, UTILS / "series", "pick", chosen[-1].name, checkout.path)
            self.assertEqual(checkout.subjects(), [patch.title for patch in chosen])
            log = ("log", "--format=%T %B", "base..")
            self.assertEqual(checkout(*log), expected(*log))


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


class Install(RealTest):
    def test_the_installed_tools_run_an_example(self):
        output("cmake", "--install", BUILD, "--prefix", self.home)
        listed = (self.home / "bin/mlir-opt.patches").read_text()
        self.assertIn(f"LLVM {LINE.version}", listed)
        self.assertIn(files.listed(LINE)[-1].title, listed)

        examples = self.home / "share/mlir-series/examples"
        example = examples / "pad-image.mlir"
        lowered = output(self.home / "bin/mlir-opt", example, f"@{examples}/to-llvm.args")
        runtime = next(self.home.glob("lib*/libmlir_c_runner_utils.so"))
        runner = [self.home / "bin/mlir-cpu-runner", "-entry-point-result=void"]
        printed = output(*runner, f"-shared-libs={runtime}", stdin=lowered)
        output(BUILD / "llvm/bin/FileCheck", example, stdin=printed)


class FormatVersion1(unittest.TestCase):
    def test_the_text_and_the_bytecode_of_the_first_release_open_whole(self):
        text = UTILS / "tests/format-1/ops.mlir"
        for stored in (text, text.with_suffix(".mlirbc")):
            self.assertEqual(output(BUILD / "bin/mlir-opt", stored), text.read_bytes())


@unittest.skipIf("LLVM_PREFIX" in os.environ, "stock MLIR comes from Debian")
class Stock(unittest.TestCase):
    def test_stock_passes_upstreams_tests_and_fails_ours(self):
        expected = {
            "Dialect/SCF/ops.mlir": True,
            "Integration/Dialect/Vector/CPU/shuffle.mlir": True,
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
            source = source.replace(b"// ------", b"// -----")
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
