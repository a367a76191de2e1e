# RUN: %python %s
# REQUIRES: line-19
"""rebase and pick, on git repositories made from the miniature base."""

import unittest

from project import LLVM, NUMBERS, ProjectTest, version_file, write


class UpstreamTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.series("sync")
        self.commit("One", {"mlir/a.txt": NUMBERS.replace("line 5", "one"), "mlir/new.txt": "1\n"})
        self.commit("Two", {"mlir/b.txt": NUMBERS.replace("line 5", "two")})
        self.commit("Three", {"mlir/new.txt": "3\n"}, "\nDepends-on: [mlir] One")
        self.series("export")
        self.rebased = self.root / "llvm-project-rebased"
        self.upstream_git("init", "-q", "--initial-branch=main")
        self.upstream_git("config", "user.name", "User")
        self.upstream_git("config", "user.email", "user@invalid")
        self.advance({"llvm/other.txt": "other\n"})

    def upstream_git(self, *args):
        return self.git(*args, cwd=self.upstream)

    def advance(self, files):
        for name, text in files.items():
            write(self.upstream / name, text)
        self.upstream_git("add", "--all")
        self.upstream_git("commit", "-qm", "Upstream")

    def shift_context(self):
        """Move the lines of the first patch and change its context, leaving no old blob."""
        self.advance({"mlir/a.txt": "top\n" + NUMBERS.replace("line 3", "near")})
        clone = self.home / "shallow"
        self.upstream_git("clone", "-q", "--depth=1", self.upstream.as_uri(), clone)
        for key in ("user.name", "user.email"):
            self.git("config", key, self.upstream_git("config", key).strip(), cwd=clone)
        return clone

    def titles(self, repo):
        log = self.git("log", "--reverse", "--format=%s", cwd=repo).splitlines()
        return [title for title in log if title != "Upstream"]


class Rebase(UpstreamTest):
    def rebase(self, *options, source=None):
        return self.series("rebase", source or self.upstream, "--onto", "main", *options).stdout

    def stop_at_conflict(self):
        self.advance({"mlir/b.txt": NUMBERS.replace("line 5", "theirs")})
        done = self.python(self.root / "utils/series", "rebase", self.upstream, "--onto", "main")
        self.assertEqual(done.returncode, 1)
        self.assertIn("stopped at '[mlir] Two'", done.stderr)
        self.assertIn("mlir/b.txt", done.stderr)

    def test_moved_lines_in_a_shallow_clone(self):
        clone = self.shift_context()
        for source in (clone, clone.as_uri()):
            self.assertEqual(self.rebase(source=source).count("| clean |"), 3)
            self.assertIn("near\nline 4\none\n", (self.rebased / "mlir/a.txt").read_text())
            self.assertTrue((self.rebased / "llvm/other.txt").exists())
        self.assertEqual(self.titles(clone), [])

    def test_a_merged_patch_is_dropped_and_the_rest_exported(self):
        self.advance({"mlir/b.txt": "top\n" + NUMBERS.replace("line 5", "two")})
        self.assertIn("| two | already upstream |", self.rebase())
        self.assertEqual(self.titles(self.rebased), ["[mlir] One", "[mlir] Three"])
        self.series("rebase", "--export")
        self.assertEqual((self.root / "patches/series").read_text(), "one.patch\nthree.patch\n")

    def test_the_exported_series_works_on_its_new_base(self):
        files = {"cmake/Modules/LLVMVersion.cmake": version_file(8)}
        self.advance({**files, "mlir/a.txt": "top\n" + NUMBERS.replace("line 3", "near")})
        self.upstream_git("tag", "llvmorg-19.1.8")
        self.rebase()
        self.series("rebase", "--export")
        pin = self.root / "llvm/base.json"
        pin.write_text(pin.read_text().replace("19.1.7", "19.1.8"))
        self.env["LLVM_PROJECT"] = str(self.upstream)
        self.assert_fails("move it away", "sync")
        self.tree.rename(self.home / "old")
        self.series("sync")
        self.series("check")
        self.assertIn("near\nline 4\none\n", (self.tree / "mlir/a.txt").read_text())

    def test_another_version_is_built_with_its_own_llvm(self):
        cmake = """
        cmake_minimum_required(VERSION 3.21)
        project(LLVM NONE)
        if(LLVM_ENABLE_ASSERTIONS)
          add_custom_target(mlir-opt cp "${CMAKE_SOURCE_DIR}/../${LLVM_ENABLE_PROJECTS}/new.txt" .
            VERBATIM)
        endif()
        """
        self.advance(
            {"cmake/Modules/LLVMVersion.cmake": version_file(8), "llvm/CMakeLists.txt": cmake}
        )
        self.rebase()
        self.env["LLVM_PREFIX"] = str(LLVM)
        self.assertIn("building LLVM too", self.series("build", "--rebased").stderr)
        self.assertEqual((self.root / "build-rebased/new.txt").read_text(), "3\n")

    def test_a_report_carries_on_and_leaves_nothing(self):
        self.advance({"mlir/b.txt": NUMBERS.replace("line 5", "theirs")})
        report = self.rebase("--report")
        self.assertIn("| two | conflicting | mlir/b.txt |\n| three | clean |", report)
        self.assertFalse(self.rebased.exists())

    def test_a_conflict_is_resolved_with_git_and_the_result_kept(self):
        self.stop_at_conflict()
        self.assert_fails("finish it first", "build", "--rebased")
        self.assert_fails("mlir/b.txt", "rebase", "--continue")
        write(self.rebased / "mlir/b.txt", "both\n")
        self.git("add", "mlir/b.txt", cwd=self.rebased)
        self.git("-c", "core.editor=:", "rebase", "--continue", cwd=self.rebased)
        self.assertEqual(self.titles(self.rebased), ["[mlir] One", "[mlir] Two", "[mlir] Three"])
        self.assert_fails("your own work", "rebase", self.upstream, "--onto", "main")
        self.assertEqual((self.rebased / "mlir/b.txt").read_text(), "both\n")

    def test_an_aborted_rebase_can_start_again(self):
        self.stop_at_conflict()
        self.series("rebase", "--abort")
        self.assert_fails("no series is rebased", "test", "--rebased")
        self.advance({"mlir/b.txt": NUMBERS})
        self.assertEqual(self.rebase().count("| clean |"), 3)

    def test_a_wrong_source_is_named_and_keeps_the_last_result(self):
        self.rebase()
        self.assert_fails("revision called nowhere", "rebase", self.upstream, "--onto", "nowhere")
        self.assert_fails("cannot fetch main", "rebase", self.home / "absent", "--onto", "main")
        self.assert_fails("LLVM_PROJECT", "rebase", "--onto", "main")
        self.assertEqual(len(self.titles(self.rebased)), 3)


class Pick(UpstreamTest):
    def test_a_patch_comes_with_what_it_needs_and_only_once(self):
        for _ in range(2):
            self.series("pick", "three", self.upstream / "mlir")
            self.assertEqual(self.titles(self.upstream), ["[mlir] One", "[mlir] Three"])
        self.assertEqual(
            self.upstream_git("log", "-1", "--format=%an %cn %B"),
            self.git("log", "-1", "--format=%an User %B"),
        )

    def test_a_shallow_clone_gets_a_three_way_merge(self):
        clone = self.shift_context()
        self.series("pick", "one", clone)
        self.assertIn("near\nline 4\none\n", (clone / "mlir/a.txt").read_text())

    def test_a_conflict_is_left_to_git(self):
        self.advance({"mlir/b.txt": NUMBERS.replace("line 5", "theirs")})
        self.assert_fails("git am --abort", "pick", "two", self.upstream)
        self.assert_fails("`git am` has stopped", "pick", "two", self.upstream)
        self.upstream_git("am", "--abort")
        self.assertEqual(self.upstream_git("status", "--porcelain"), "")

    def test_bad_arguments_are_named(self):
        self.assert_fails("no patch is called four", "pick", "four", self.upstream)
        self.assert_fails("not a git checkout", "pick", "one", self.home)
        write(self.upstream / "mlir/b.txt", "edited\n")
        self.assert_fails("uncommitted changes", "pick", "one", self.upstream)


class StandingAlone(UpstreamTest):
    def test_a_dependency_must_be_named(self):
        self.commit("Four", {"mlir/new.txt": "4\n"})
        self.series("export")
        self.assert_fails("four.patch needs a patch that no Depends-on trailer names", "check")

    def test_a_dependency_must_exist(self):
        self.commit("Four", {"mlir/four.txt": "4\n"}, "\nDepends-on: [mlir] Five")
        self.series("export")
        self.assert_fails("the title of no earlier patch", "check")

    def test_nothing_depends_on_what_needs_an_rfc(self):
        one = self.root / "patches/one.patch"
        one.write_text(one.read_text().replace("proposed", "needs-rfc"))
        self.assert_fails("three.patch depends on one.patch, which needs an RFC", "check")


unittest.main()
