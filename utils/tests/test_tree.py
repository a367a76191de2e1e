# RUN: %python %s
# REQUIRES: line-19
"""The work tree, patches/ and mlir/: sync, export and check."""

import shutil
import unittest

from project import NUMBERS, ProjectTest, write


class SeriesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.export_two_patches()
        self.one, self.two = self.root / "patches/one.patch", self.root / "patches/two.patch"
        self.mirror, self.added = self.root / "mlir/new.txt", self.tree / "mlir/new.txt"

    def change_patch_two(self, text):
        self.two.write_text(self.two.read_text().replace("+top", f"+{text}"))


class Export(SeriesTest):
    def test_patches_apply_with_plain_git(self):
        self.git("init", "-q", cwd=self.upstream)
        self.git("add", ".", cwd=self.upstream)
        self.git("commit", "-qm", "base", cwd=self.upstream)
        self.git("am", "-q", self.one, self.two, cwd=self.upstream)
        self.assertEqual((self.upstream / "mlir/new.txt").read_text(), "new\n")
        self.assertEqual((self.root / "patches/series").read_text(), "one.patch\ntwo.patch\n")

    def test_a_fresh_tree_exports_the_same_bytes(self):
        before = self.one.read_bytes()
        shutil.rmtree(self.tree)
        self.series("export")
        self.assertEqual(self.one.read_bytes(), before)
        self.assertEqual(self.git("log", "-2", "--format=%s"), "[mlir] Two\n[mlir] One\n")

    def test_many_patches_that_are_older_than_the_base(self):
        self.env["GIT_AUTHOR_DATE"] = "2001-01-01T00:00:00Z"
        for number in range(10):
            self.commit(f"Old {number}", {f"mlir/{number}.txt": "\n"})
        self.series("export")
        shutil.rmtree(self.tree)
        self.assertIn("exported 12 patches", self.series("export").stderr)

    def test_each_edit_goes_to_its_patch_and_no_file_is_touched(self):
        write(self.added, "edited\n")
        write(self.tree / "mlir/b.txt", "other\n" + NUMBERS)
        stamp = (self.tree / "mlir/a.txt").stat().st_mtime_ns
        self.series("export")
        self.assertIn("+edited", self.one.read_text())
        self.assertIn("+other", self.two.read_text())
        self.assertEqual((self.tree / "mlir/a.txt").stat().st_mtime_ns, stamp)
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.series("check")

    def test_a_new_file_needs_a_patch(self):
        write(self.tree / "mlir/extra file.txt", "extra\n")
        self.assert_fails("no patch touches mlir/extra file.txt", "export")
        self.assert_fails("no patch is called three", "export", "--into", "three")
        self.series("export", "--into", "one")
        self.assertIn("+extra", self.one.read_text())
        self.series("check")

    def test_a_deleted_file_leaves_its_patch_and_mlir(self):
        self.added.unlink()
        self.series("export")
        self.assertFalse(self.mirror.exists())
        self.assertNotIn("new.txt", self.one.read_text())

    def test_a_conflicting_edit_is_kept(self):
        write(self.tree / "mlir/b.txt", "mine\n" + NUMBERS)
        self.assert_fails("conflicts with another patch", "export", "--into", "one")
        self.assertIn("mine", self.git("show", "HEAD:mlir/b.txt"))
        self.assertNotIn("mine", self.one.read_text())

    def test_a_reworded_patch_keeps_its_name_and_a_dropped_one_goes(self):
        self.git("commit", "--amend", "-qm", "[mlir] Second")
        self.series("export")
        self.assertIn("Second", self.two.read_text())
        self.git("reset", "-q", "--hard", "HEAD~")
        self.series("export")
        self.assertFalse(self.two.exists())

    def test_refuses_in_mid_rebase(self):
        self.git("-c", "sequence.editor=sed -i 1s/pick/edit/", "rebase", "-qi", "base")
        self.assert_fails("mid-operation", "export")
        self.assertTrue(self.two.exists())


class Sync(SeriesTest):
    def test_an_edit_in_the_tree_survives(self):
        write(self.added, "tree\n")
        self.series("sync")
        self.assertEqual(self.added.read_text(), "tree\n")
        self.series("export")
        self.assertEqual(self.mirror.read_text(), "tree\n")

    def test_a_changed_patch_touches_only_its_files(self):
        stamp = self.added.stat().st_mtime_ns
        self.change_patch_two("pulled")
        self.series("sync")
        self.assertIn("pulled", (self.tree / "mlir/b.txt").read_text())
        self.assertEqual(self.added.stat().st_mtime_ns, stamp)

    def test_a_changed_patch_discards_neither_edit_nor_commit(self):
        self.change_patch_two("pulled")
        write(self.tree / "mlir/mine.txt", "mine\n")
        self.assert_fails("not exported", "sync")
        self.commit("Three", {})
        self.assert_fails("not exported", "export")
        self.assertEqual(self.git("show", "HEAD:mlir/mine.txt"), "mine\n")
        self.git("branch", "my-work")
        self.git("reset", "-q", "--keep", "exported")
        self.series("sync")

    def test_a_patch_that_does_not_apply_is_named_and_mending_it_recovers(self):
        good = self.two.read_text()
        self.two.write_text(good.replace(" line 1\n", " line one\n"))
        self.assert_fails("patches/two.patch does not apply", "sync")
        self.assert_fails("patches/two.patch does not apply", "check")
        shutil.rmtree(self.tree)
        self.assert_fails("patches/two.patch does not apply", "sync")
        self.two.write_text(good)
        self.series("sync")
        self.assertIn("top", (self.tree / "mlir/b.txt").read_text())

    def test_files_as_windows_saves_them(self):
        write(self.root / "patches/series", "\ufeff# Order\r\n\r\none.patch \r\ntwo.patch")
        for path in (self.one, self.mirror):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        shutil.rmtree(self.tree)
        self.series("sync")
        self.series("check")
        self.assertEqual(self.added.read_bytes(), b"new\n")


class Check(SeriesTest):
    def test_disagreements(self):
        write(self.mirror, "other\n")
        self.assert_fails("disagree on the content of mlir/new.txt", "check")
        self.mirror.rename(self.root / "mlir/stray.txt")
        self.assert_fails("mlir/new.txt is missing", "check")
        self.assert_fails("no patch adds mlir/stray.txt", "check")

    def test_the_list(self):
        write(self.root / "patches/series", "one.patch\n")
        self.assert_fails("two.patch is not listed", "check")
        write(self.root / "patches/series", "one.patch\nthree.patch\n")
        self.assert_fails("three.patch, which does not exist", "check")
        write(self.root / "patches/series", "one.patch\none.patch\n")
        self.assert_fails("one.patch more than once", "check")

    def test_a_hand_edited_patch(self):
        self.change_patch_two("by hand")
        self.assert_fails("two.patch is not as `utils/series export` writes it", "check")

    def test_the_message(self):
        self.git("commit", "--amend", "-qm", "Two")
        self.series("export")
        self.assert_fails("needs the trailer Upstream-Status", "check")
        self.assert_fails("does not start with [mlir]", "check")


if __name__ == "__main__":
    unittest.main()
