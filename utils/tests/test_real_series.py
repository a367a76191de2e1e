# RUN: %python %s %build
# REQUIRES: line-19
"""The series itself: rebased, picked and installed."""

import sys
import unittest

from project import UTILS
from real import BUILD, LINE, RealTest, output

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


unittest.main()
