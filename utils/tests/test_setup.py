# RUN: %python %s
# REQUIRES: line-19
"""Each way that the set-up fails names its cause, and a second run recovers."""

import shlex
import shutil
import unittest

from project import ProjectTest, write


class Base(ProjectTest):
    def fake_apt(self, download):
        self.fake_tool("dpkg-query", "true")
        self.fake_tool("apt-get", f'case "$*" in *--download-only*) {download};; esac')

    def test_wrong_checksum(self):
        good = shutil.copy(self.tarball, self.home)
        self.fake_apt(f"cp {shlex.quote(good)} .")
        self.tarball.write_bytes(b"damaged")
        self.assert_fails("wrong checksum for base.tar.xz", "sync")
        self.series("sync")
        self.assertTrue((self.tree / "mlir/a.txt").exists())

    def test_interrupted_download(self):
        good = shutil.move(self.tarball, self.home)
        self.tarball.parent.rmdir()
        self.fake_apt("echo half > base.tar.xz; exit 100")
        self.assert_fails("the download of the source of llvm failed", "sync")
        self.fake_apt(f"cp -n {shlex.quote(good)} .")
        self.series("sync")
        self.assertTrue((self.tree / "mlir/a.txt").exists())

    def test_the_distribution_has_another_version(self):
        shutil.rmtree(self.tarball.parent)
        self.fake_apt("touch other.tar.xz")
        self.assert_fails("wrong LLVM version", "sync")
        self.fake_apt("exit 100")
        self.assert_fails("the download of the source of llvm failed", "sync")

    def test_source_of_another_version(self):
        self.publish_base(patch_level=6)
        self.assert_fails("wrong LLVM version: the source is 19.1.6", "sync")
        self.publish_base()
        self.series("sync")

    def test_base_from_a_checkout(self):
        shutil.rmtree(self.cache)
        self.env["LLVM_PROJECT"] = str(self.upstream)
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "release"]):
            self.git(*command, cwd=self.upstream)
        self.assert_fails("with the tag llvmorg-19.1.7", "sync")
        self.git("tag", "llvmorg-19.1.7", cwd=self.upstream)
        self.series("sync")
        self.assertTrue((self.tree / "mlir/a.txt").exists())

    def test_missing_tool(self):
        self.env["PATH"] = str(self.home)
        self.assert_fails("tar is needed but was not found", "sync")


class Toolchain(ProjectTest):
    def fake_llvm(self, version):
        self.env["LLVM_PREFIX"] = str(self.home / "llvm")
        self.fake_tool("llvm-config", f"echo {version}", self.home / "llvm/bin")

    def test_llvm_of_another_version(self):
        self.fake_llvm("19.1.1")
        self.assert_fails("holds 19.1.1, and the series needs 19.1.7", "build")

    def test_without_the_right_to_install(self):
        self.fake_tool("dpkg-query", "echo installed git; echo config-files cmake")
        self.fake_tool("apt-get", "exit 1")
        self.fake_tool("sudo", "exit 1")
        script = "import os; os.geteuid = lambda: 1; from mlir_series.system import debian; "
        done = self.python("-c", script + "debian.install(['git', 'cmake'])")
        self.assertIn(
            "sudo apt-get install --yes --no-remove --no-install-recommends cmake\n", done.stderr
        )

    def test_only_the_tool_writes_to_stdout(self):
        self.fake_llvm("19.1.7")
        self.fake_tool("cmake", "echo configuring")
        self.fake_tool("ninja", "echo building; exit 1")
        self.assert_fails("running again resumes it", "opt")
        self.fake_tool("ninja", "echo building")
        self.fake_tool("mlir-opt", 'printf "%s|" "$@"', self.root / "build/bin")
        done = self.series("opt", "a b.mlir", "--from", "--from-source", "-o", "$(x)", "--help")
        self.assertEqual(done.stdout, "a b.mlir|--from|-o|$(x)|--help|")
        self.assertIn("building", done.stderr)

    def test_source_entries_for_both_formats(self):
        write(self.home / "in", "Types: deb\ndeb [a=b] uri suite\ndeb-src old\n# deb off\n")
        script = "from mlir_series.system import debian; "
        script += "print(debian.with_source_entries(open('in').read()))"
        self.assertEqual(
            [line for line in self.python("-c", script).stdout.splitlines() if line],
            ["Types: deb deb-src", "deb [a=b] uri suite", "deb-src [a=b] uri suite", "# deb off"],
        )


class Selection(ProjectTest):
    def test_a_patch_selects_its_tests(self):
        self.series("sync")
        self.commit("One", {"mlir/test/a+b.mlir": "\n", "mlir/unittests/IR/X.cpp": "\n"})
        self.series("export")
        script = "from mlir_series.checking.testing import filter_for as f; import mlir_series.line"
        script += "; l = mlir_series.line.named(None); print(f(l, 'one'), f(l, 'Tosa.*'))"
        self.assertEqual(
            self.python("-c", script).stdout, "^MLIR :: a\\+b\\.mlir$|^MLIR-Unit :: IR/ Tosa.*\n"
        )


if __name__ == "__main__":
    unittest.main()
