# RUN: %python %s
# REQUIRES: line-19
"""A second line: its stacks, its source and its toolchain."""

import json
import shlex
import shutil
import unittest

from project import NUMBERS, ProjectTest, write

ON_21 = ("--llvm", "21")


class Stacks(ProjectTest):
    def setUp(self):
        super().setUp()
        self.export_two_patches()
        self.add_line_21()
        self.series("sync", *ON_21)
        self.tree_19, self.tree = self.tree, self.tree_21
        self.commit("Fix", {"mlir/a.txt": "fix\n" + NUMBERS})
        self.commit("Feature", {"mlir/a.txt": "feature\n" + NUMBERS, "mlir/added.txt": "added\n"})
        self.series("export", *ON_21, "--subject", "loops")
        self.commit("Other", {"mlir/b.txt": "other\n" + NUMBERS})
        self.series(*ON_21, "export")
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Upstream"]):
            self.git(*command, cwd=self.upstream_21)
        self.git("config", "user.name", "User", cwd=self.upstream_21)
        self.git("config", "user.email", "user@invalid", cwd=self.upstream_21)

    def entries(self):
        return (self.root / "patches/21/series").read_text().split()

    def picked(self):
        return self.git("log", "--reverse", "--format=%s", cwd=self.upstream_21).splitlines()[1:]

    def test_each_line_has_its_own_files(self):
        names = ["loops/0100-fix", "loops/0200-feature", "other/0100-other"]
        self.assertEqual(self.entries(), [f"{name}.patch" for name in names])
        self.assertEqual(json.loads(self.series("list", *ON_21).stdout), names)
        self.assertEqual(self.series("list", *ON_21, "--subjects").stdout, '["loops", "other"]\n')
        for options in ([], ["--llvm=19"]):
            self.assertEqual(self.series("list", *options).stdout, '["one", "two"]\n')
        self.assertEqual([path.name for path in self.root.glob("mlir/*")], ["new.txt"])
        self.series("check")
        self.series("check", *ON_21)
        self.assert_fails("no line is on LLVM 20; choose 19 or 21", "sync", "--llvm", "20")

    def test_a_patch_inside_a_stack_joins_it_and_renames_no_other(self):
        before = self.entries()
        self.commit("Between", {"mlir/between.txt": "\n"})
        self.git("-c", "sequence.editor=sed -i '2,3{H;d};4G'", "rebase", "-qi", "base")
        self.series("export", *ON_21)
        self.assertEqual(self.entries(), [before[0], "loops/0150-between.patch", *before[1:]])

        self.git("-c", "sequence.editor=sed -i '1{h;d};2G'", "rebase", "-qi", "base")
        self.series("export", *ON_21)
        self.assertEqual(self.entries()[:2], ["loops/0150-between.patch", "loops/0175-fix.patch"])
        self.series("check", *ON_21)

    def test_a_patch_is_known_by_its_title_or_else_by_its_files(self):
        self.git("commit", "--amend", "-qm", "[mlir] Reworded")
        self.commit("More", {"mlir/more.txt": "\n"})
        self.assert_fails("a file has that name", "export", *ON_21, "--subject", "series")
        self.series("export", *ON_21)
        self.assertEqual(self.entries()[2:], ["other/0100-other.patch", "more/0100-more.patch"])
        self.git("reset", "-q", "--hard", "HEAD~")
        self.commit("Unrelated", {"mlir/unrelated.txt": "\n"})
        self.series("export", *ON_21, "--subject", "gpu")
        self.assertEqual(self.entries()[3:], ["gpu/0100-unrelated.patch"])

    def test_a_dropped_subject_leaves_no_directory(self):
        self.git("reset", "-q", "--hard", "HEAD~")
        self.series("export", *ON_21)
        self.assertFalse((self.root / "patches/21/other").exists())

    def test_an_edit_goes_into_one_patch_of_a_stack(self):
        write(self.tree / "mlir/more.txt", "more\n")
        self.assert_fails("loops has several patches", "export", *ON_21, "--into", "loops")
        self.series("export", *ON_21, "--into", "fix")
        self.assertIn("+more", (self.root / "patches/21/loops/0100-fix.patch").read_text())

    def test_pick_takes_a_patch_or_a_subject(self):
        self.series("pick", *ON_21, "patches/21/loops/0100-fix.patch", self.upstream_21)
        self.assertEqual(self.picked(), ["[mlir] Fix"])
        for _ in range(2):
            self.series("pick", *ON_21, "loops/", self.upstream_21)
            self.assertEqual(self.picked(), ["[mlir] Fix", "[mlir] Feature"])
        self.assertIn("there already", self.series("pick", *ON_21, "fix", self.upstream_21).stderr)

    def test_a_patch_comes_with_those_below_it(self):
        self.series("pick", *ON_21, "feature", self.upstream_21)
        self.assertEqual(self.picked(), ["[mlir] Fix", "[mlir] Feature"])

    def test_each_directory_must_stand_alone(self):
        self.commit("Late", {"mlir/added.txt": "late\n"})
        self.series("export", *ON_21, "--subject", "other")
        self.assert_fails("0200-late.patch needs a patch of another directory", "check", *ON_21)

    def test_a_stack_must_apply_in_the_order_of_its_names(self):
        (self.root / "patches/21/loops/0100-fix.patch").rename(
            self.root / "patches/21/loops/z.patch"
        )
        write(self.root / "patches/21/series", "\n".join(["loops/z.patch", *self.entries()[1:]]))
        self.assert_fails("the file names of loops do not sort", "check", *ON_21)

    def test_rebase(self):
        self.series("pick", *ON_21, "other", self.upstream_21)
        table = self.series("rebase", *ON_21, self.upstream_21, "--onto", "HEAD").stdout
        self.assertIn("| other/0100-other | already upstream |", table)
        self.assertTrue((self.root / "llvm-project-21-rebased/mlir/added.txt").exists())
        self.series("rebase", *ON_21, "--export")
        self.assertEqual(self.entries(), ["loops/0100-fix.patch", "loops/0200-feature.patch"])
        self.series("check")

    def test_status(self):
        self.commit("Pending", {"mlir/pending.txt": "\n"})
        write(self.tree_19 / "mlir/a.txt", "edited\n")
        first, second = self.series("status").stdout.split("LLVM 21.1.8")
        self.assertIn("| one | proposed | [mlir] One |", first)
        self.assertIn("llvm-project/: edit of mlir/a.txt", first)
        self.assertIn("| loops/0200-feature | proposed | [mlir] Feature |", second)
        self.assertIn("llvm-project-21/: commit '[mlir] Pending'", second)
        shutil.rmtree(self.tree)
        self.assertEqual(self.series("status", *ON_21).stdout.count("Everything is exported"), 1)
        self.assertFalse(self.tree.exists())


class Source(ProjectTest):
    def setUp(self):
        super().setUp()
        self.add_line_21(debian_suite="next-backports")
        self.copy = shutil.move(self.tarball_21, self.home / "my copy.tar.xz")
        self.tarball_21.parent.rmdir()
        self.fake_tool("dpkg-query", "true")

    def test_from_another_suite_on_the_systems_mirror(self):
        download = f"cp {shlex.quote(str(self.copy))} base-21.tar.xz"
        cases = "*indextargets*) echo file:/mirror/;; "
        cases += f"*apt-next-backports*--download-only*) {download};;"
        self.fake_tool("apt-get", f'case "$*" in {cases} esac')
        self.series("sync", *ON_21)
        entry = (self.cache / "apt-next-backports/sources.list.d/suite.list").read_text()
        self.assertRegex(entry, r"^deb-src \[signed-by=.*\] file:/mirror/ next-backports main")

    def test_from_a_named_tarball_where_apt_has_no_debian(self):
        self.fake_tool("apt-get", "true")
        self.assert_fails("LLVM_TARBALL", "sync", *ON_21)
        self.env["LLVM_TARBALL"] = str(self.tarball)
        self.assert_fails("wrong checksum for base.tar.xz", "sync", *ON_21)
        self.assertTrue(self.tarball.exists())
        self.env["LLVM_TARBALL"] = self.copy.name
        self.series("sync", *ON_21)
        self.assertTrue((self.tree_21 / "mlir/a.txt").exists())


class Conda(ProjectTest):
    def setUp(self):
        super().setUp()
        self.add_line_21(conda=["llvmdev=21.1.8", "gxx=14"])
        # A machine with neither apt nor conda.
        (self.home / "bin").mkdir()
        for name in ("git", "tar", "xz", "mkdir", "chmod"):
            (self.home / "bin" / name).symlink_to(shutil.which(name))
        self.env["PATH"] = str(self.home / "bin")

    def fake_installer(self, name, last="true"):
        script = f"""echo "$*" >> "{self.home}/{name}.log"
        while [ "$1" != --prefix ]; do shift; done
        mkdir -p "$2/bin" && cd "$2/bin"
        echo '#!/bin/sh\necho 21.1.8' > llvm-config
        echo '#!/bin/sh\necho "${{0##*/}} $*"' > cmake
        echo '#!/bin/sh\necho "${{0##*/}} $*"' > ninja
        chmod +x *; {last}"""
        self.fake_tool(name, script)

    def test_with_no_installer(self):
        self.assert_fails("needs micromamba, mamba or conda", "build", *ON_21)

    def test_whichever_installer_is_there(self):
        for name in ("conda", "mamba", "micromamba"):
            shutil.rmtree(self.cache / "conda", ignore_errors=True)
            self.fake_installer(name)
            log = self.series("build", *ON_21).stderr
            self.assertIn("-DSERIES_LLVM:STRING=21", log)
            self.assertIn(f"ninja -C {self.root}/build-21 series-sdk", log)
            llvm, mlir = (self.home / f"{name}.log").read_text().splitlines()
            self.assertRegex(llvm, r"--channel=conda-forge .*/llvm-21\S* llvmdev=21.1.8 gxx=14$")
            self.assertRegex(mlir, r"/mlir-21\S* mlir=21.1.8")

    def test_an_interrupted_installation_is_made_again(self):
        self.fake_installer("conda", "exit 1")
        self.assert_fails("conda could not install llvm-21.1.8", "build", *ON_21)
        self.fake_installer("conda")
        self.assertIn("installing llvm-21.1.8", self.series("build", *ON_21).stderr)

    def test_the_prefix_of_the_other_line_is_not_taken(self):
        self.fake_installer("conda")
        self.env["LLVM_PREFIX"] = str(self.home / "llvm")
        self.fake_tool("llvm-config", "echo 19.1.7", self.home / "llvm/bin")
        self.series("build", *ON_21)

    def test_opt_builds_the_test_passes_only_if_they_are_wanted_or_there(self):
        self.fake_installer("conda")
        self.fake_tool("mlir-opt-lean", 'echo lean "$@"', self.root / "build-21/bin")
        self.assertEqual(self.series(*ON_21, "opt", "test-1.mlir").stdout, "lean test-1.mlir\n")
        done = self.python(self.root / "utils/series", "opt", *ON_21, "--test-lower-to-llvm")
        self.assertIn("build-21 mlir-opt\n", done.stderr)
        self.fake_tool("mlir-opt", 'echo full "$@"', self.root / "build-21/bin")
        self.assertEqual(self.series("opt", "a.mlir", *ON_21).stdout, "full a.mlir\n")


unittest.main()
