# RUN: %python %s
# REQUIRES: line-19
"""No command loses an edit, a commit, a message or a comment."""

import fcntl
import json
import shutil
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from project import NUMBERS, ProjectTest, write

# Runs `utils/series ARGS...`, and kills it before its Nth step that changes a file or a ref.
KILLED = """
import os, sys
left = int(sys.argv.pop(1))
def count(event, args):
    global left
    words = args[1] if event == "subprocess.Popen" else []
    changes = {"commit", "update-ref", "tag", "reset"} & set(words)
    if event == "os.rename" or (changes and "llvm-project" in words[2]):
        if (left := left - 1) < 0:
            os._exit(9)
sys.addaudithook(count)
from mlir_series.cli import main
sys.exit(main())
"""


class SeriesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.export_two_patches()
        self.one, self.two = self.root / "patches/one.patch", self.root / "patches/two.patch"
        self.mirror, self.added = self.root / "mlir/new.txt", self.tree / "mlir/new.txt"

    def pull(self):
        self.two.write_text(self.two.read_text().replace("+top", "+pulled"))

    def follow(self, advice, label):
        command = advice.partition(f"{label}: ")[2].splitlines()[0]
        subprocess.run(command, shell=True, cwd=self.root, check=True)


class InsideAHook(SeriesTest):
    def test_the_users_repository_is_left_alone(self):
        user = self.home / "user"
        write(user / "mine.txt", "mine\n")
        for repo in (user, self.upstream):
            for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Mine"]):
                self.git(*command, cwd=repo)
            self.git("config", "user.name", "User", cwd=repo)
            self.git("config", "user.email", "user@invalid", cwd=repo)

        def snapshot():
            return {path: path.read_bytes() for path in user.rglob("*") if path.is_file()}

        before = snapshot()
        shutil.rmtree(self.tree)
        shutil.rmtree(self.cache / "base-19.1.7")
        hook = {"GIT_DIR": user / ".git", "GIT_INDEX_FILE": user / ".git/index"}
        hook |= {"GIT_WORK_TREE": user, "GIT_OBJECT_DIRECTORY": user / ".git/objects"}
        self.env |= {name: str(path) for name, path in hook.items()}
        self.series("sync")
        write(self.added, "edited\n")
        for command in ("status", "export", "check"):
            self.series(command)
        self.series("rebase", self.upstream, "--onto", "HEAD")
        self.series("pick", "one", self.upstream)
        self.assertEqual(snapshot(), before)
        self.assertEqual((self.upstream / "mlir/new.txt").read_text(), "edited\n")


class Mirror(SeriesTest):
    def test_a_hand_edit_stops_each_command_until_it_is_exported(self):
        write(self.mirror, "by hand\n")
        advice = self.assert_fails("mlir/new.txt", "sync")
        self.assertEqual(self.added.read_text(), "new\n")
        self.assertIn("mlir/new.txt", self.series("status").stdout)
        self.follow(advice, "to carry it over")
        self.series("sync")
        self.git("checkout", "-q", ".")
        self.assert_fails("mlir/new.txt", "export")
        self.follow(advice, "to carry it over")
        self.series("export")
        self.assertIn("+by hand", self.one.read_text())

    def test_the_advice_works_for_a_changed_a_new_and_a_deleted_file(self):
        extra = self.root / "mlir/sub/an extra.txt"
        for edit in (
            lambda: write(self.mirror, "x\n"),
            lambda: write(extra, "y\n"),
            self.mirror.unlink,
        ):
            edit()
            self.follow(self.assert_fails("hand edit", "export"), "to drop it")
            self.series("check")
            edit()
            self.follow(self.assert_fails("hand edit", "export"), "to carry it over")
            self.series("export", "--into", "one")
            self.series("check")
        self.assertEqual((extra.read_text(), self.mirror.exists()), ("y\n", False))

    def test_two_edits_of_one_file_are_both_kept(self):
        write(self.added, "tree\n")
        write(self.mirror, "mirror\n")
        self.assert_fails("has an edit too", "export")
        self.assertEqual((self.added.read_text(), self.mirror.read_text()), ("tree\n", "mirror\n"))

    def test_a_fresh_tree_sees_a_hand_edit(self):
        write(self.mirror, "by hand\n")
        shutil.rmtree(self.tree)
        self.assert_fails("mlir/new.txt", "export")

    def test_an_edit_that_an_earlier_release_has_carried_over_is_still_one(self):
        state = json.loads((self.tree / ".git/series.json").read_text())
        self.assertEqual(list(state), ["version", "patches", "overlay"])
        (self.tree / ".git/export.json").unlink()
        write(self.mirror, "by hand\n")
        write(self.added, "by hand\n")
        self.series("sync")
        self.git("checkout", "-q", ".")
        self.assert_fails("mlir/new.txt", "export")


class Messages(SeriesTest):
    def test_what_git_am_would_cut_is_not_exported(self):
        before = self.two.read_text()
        for text in ("---", "--- a/file", "diff -u a b", "Index: file"):
            self.git("commit", "--amend", "-qm", f"[mlir] Two\n\nAbove.\n{text}\nBelow.")
            self.assert_fails(f"ends the message at the line '{text}'", "export")
        self.git("commit", "--amend", "-qm", "[mlir] Two\n\nSubject: other\n\nBelow.")
        self.assert_fails("a part of a mail", "export")
        self.git("commit", "--amend", "-qm", "[mlir] Two.  Spaces")
        self.assert_fails("runs of spaces", "export")
        self.assertEqual(self.two.read_text(), before)

    def test_an_indented_rule_and_a_heading_last(self):
        body = "Above.\n ---\n# Below\n\nUpstream-Status: proposed"
        self.git("commit", "--amend", "-qm", f"[mlir] Two\n\n{body}")
        self.series("export")
        shutil.rmtree(self.tree)
        self.series("sync")
        write(self.tree / "mlir/b.txt", "other\n")
        self.series("export")
        self.assertIn(body, self.two.read_text())

    def test_a_patch_that_already_has_such_a_line_is_not_overwritten(self):
        text = self.two.read_text().replace("\nUpstream-Status", "\n---\nBelow.\n\nUpstream-Status")
        self.two.write_text(text)
        self.assert_fails("patches/two.patch has text after a line '---'", "export")
        self.two.write_text(text.replace("\n---\nBelow", "\nAbove.\n ---\nBelow"))
        self.series("export")
        self.assertIn(" ---\nBelow.\n\nUpstream-Status", self.two.read_text())
        self.one.write_text(self.one.read_text().replace("\n---\n", "\n---\n v2: a note\n"))
        self.assert_fails("patches/one.patch has text after", "export")

    def test_line_ends_that_git_am_would_change(self):
        write(self.added, "windows\r\n")
        self.assert_fails("CRLF", "export")

    def test_an_empty_commit_and_a_fixup_of_nothing(self):
        self.git("commit", "--allow-empty", "-qm", "[mlir] Nothing")
        self.assert_fails("the commit is empty", "export")
        write(self.added, "more\n")
        self.git("commit", "--amend", "-qam", "fixup! [mlir] Absent")
        self.assert_fails("is not squashed", "export")


class Files(SeriesTest):
    def test_comments_in_the_list_stay_with_their_patches(self):
        series = self.root / "patches/series"
        write(series, "# Order\n\none.patch  # first\n# Why two\ntwo.patch\n\n# End\n")
        self.commit("Three", {"mlir/three.txt": "3\n"})
        self.series("export")
        expected = "# Order\n\none.patch  # first\n# Why two\ntwo.patch\nthree.patch\n\n# End\n"
        self.assertEqual(series.read_text(), expected)
        self.git("rebase", "-q", "--onto", "base", "HEAD~2")
        self.assertIn("removed patches/one.patch", self.series("export").stderr)
        self.assertEqual(series.read_text(), expected.replace("one.patch  ", ""))

    def test_a_comment_moves_with_the_first_patch(self):
        series = self.root / "patches/series"
        write(series, "# Order\n\n# Why one\none.patch\ntwo.patch\n")
        self.git("-c", "sequence.editor=sed -i '1{h;d};2G'", "rebase", "-qi", "base")
        self.series("export")
        self.assertEqual(series.read_text(), "# Order\n\ntwo.patch\n# Why one\none.patch\n")

    def test_a_byte_order_mark(self):
        clean = self.one.read_bytes()
        self.one.write_bytes(b"\xef\xbb\xbf" + clean)
        shutil.rmtree(self.tree)
        self.assert_fails("patches/one.patch starts with a byte order mark", "check")
        self.series("export")
        self.assertEqual(self.one.read_bytes(), clean)
        self.one.write_text(clean.decode(), encoding="utf-16")
        self.assert_fails("patches/one.patch is saved as UTF-16", "sync")


class SavedRefs(SeriesTest):
    def test_an_export_keeps_the_files_and_the_commits_that_it_replaces(self):
        before = self.one.read_text()
        write(self.added, "staged\n")
        self.git("add", ".")
        write(self.added, "edited\n")
        self.series("export")
        self.assertEqual(self.saved("patches/one.patch"), [before])
        self.assertIn("new\n", self.saved("mlir/new.txt"))
        history = self.git("log", "--glob=refs/saved", "--patch")
        self.assertIn("+staged", history)
        self.assertIn("fixup! [mlir] One", history)

    def test_an_export_that_is_undone_in_patches_can_be_had_back(self):
        before = self.two.read_text()
        write(self.tree / "mlir/b.txt", "an hour's work\n")
        self.series("export")
        self.two.write_text(before)
        self.series("sync")
        self.assertEqual(self.saved("mlir/b.txt")[-1], "an hour's work\n")


class Branches(SeriesTest):
    def test_a_branch_from_before_a_pull_does_not_undo_it(self):
        self.commit("Three", {"mlir/three.txt": "3\n"})
        self.git("branch", "my-work")
        self.git("reset", "-q", "--keep", "exported")
        self.pull()
        self.series("sync")
        self.git("switch", "-q", "my-work")
        self.assert_fails("lacks the last export", "export")
        self.git("switch", "-q", "series")
        self.git("cherry-pick", "my-work")
        self.series("export")
        self.assertIn("+pulled", self.two.read_text())

    def test_nor_does_a_reset_to_that_branch(self):
        self.commit("Three", {"mlir/three.txt": "3\n"})
        self.git("branch", "my-work")
        self.git("reset", "-q", "--keep", "exported")
        self.pull()
        self.series("sync")
        self.assertIn("branch my-work", self.series("status").stdout)
        self.git("reset", "-q", "--hard", "my-work")
        self.assert_fails("lacks the last export", "export")
        self.git("tag", "--force", "exported")
        self.assertIn("exported 3 patches", self.series("export").stderr)

    def test_a_hook_in_the_work_tree_is_not_run(self):
        self.fake_tool("post-commit", "touch hooked", self.tree / ".git/hooks")
        write(self.added, "edited\n")
        self.series("export")
        self.assertFalse((self.tree / "hooked").exists())

    def test_looking_at_an_earlier_commit_drops_no_patch(self):
        self.git("switch", "-q", "--detach", "HEAD~")
        self.assert_fails("lacks the last export", "export")
        self.assertTrue(self.two.exists())

    def test_a_branch_of_ones_own_can_be_exported(self):
        self.git("switch", "-qc", "mine")
        self.git("commit", "--amend", "-qm", "[mlir] Second")
        self.series("export")
        self.assertIn("Second", self.two.read_text())

    def test_a_pull_leaves_a_rebase_in_progress_alone(self):
        self.git("-c", "sequence.editor=sed -i 2s/pick/edit/", "rebase", "-qi", "base")
        self.pull()
        self.assert_fails("not exported", "sync")


class Rebase(SeriesTest):
    def setUp(self):
        super().setUp()
        write(self.upstream / "mlir/a.txt", NUMBERS + "upstream\n")
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Upstream"]):
            self.git(*command, cwd=self.upstream)
        self.rebased = self.root / "llvm-project-rebased"
        self.rebase()

    def rebase(self):
        self.series("rebase", self.upstream, "--onto", "HEAD")

    def test_an_export_since_the_rebase_is_not_undone(self):
        write(self.added, "edited\n")
        self.assert_fails("not exported", "rebase", "--export")
        self.series("export")
        self.assert_fails("patches/ has changed since the rebase began", "rebase", "--export")
        (self.rebased / ".git/series.json").unlink()
        self.assert_fails("patches/ has changed since the rebase began", "rebase", "--export")
        self.rebase()
        self.series("rebase", "--export")
        self.assertIn("+edited", self.one.read_text())

    def test_edits_there_and_in_mlir_are_not_passed_over(self):
        write(self.mirror, "by hand\n")
        self.assert_fails("hand edit", "rebase", "--export")
        write(self.rebased / "mlir/new.txt", "by hand\n")
        self.assert_fails("in no commit", "rebase", "--export")
        self.git("commit", "-qam", "[mlir] Three", cwd=self.rebased)
        self.series("rebase", "--export")
        self.assertEqual(self.mirror.read_text(), "by hand\n")

    def test_the_next_rebase_keeps_stashes_branches_and_the_last_result(self):
        write(self.rebased / "mlir/b.txt", "stashed\n")
        self.git("stash", "-q", cwd=self.rebased)
        self.git("branch", "mine", cwd=self.rebased)
        write(self.upstream / "mlir/a.txt", NUMBERS + "later\n")
        self.git("commit", "-qam", "Upstream", cwd=self.upstream)
        self.rebase()
        self.assertEqual(self.git("show", "stash:mlir/b.txt", cwd=self.rebased), "stashed\n")
        self.assertEqual(self.git("show", "mine:mlir/new.txt", cwd=self.rebased), "new\n")
        self.assertEqual(self.saved("mlir/a.txt", self.rebased), [f"top\n{NUMBERS}upstream\n"])

    def test_a_conflict_costs_no_line_of_the_message(self):
        self.git("commit", "--amend", "-qm", "[mlir] Two\n\n#map = affine_map<() -> ()>")
        self.series("export")
        write(self.upstream / "mlir/b.txt", "theirs\n" + NUMBERS)
        self.git("commit", "-qam", "Upstream", cwd=self.upstream)
        self.python(self.root / "utils/series", "rebase", self.upstream, "--onto", "HEAD")
        write(self.rebased / "mlir/b.txt", "resolved\n")
        self.git("add", ".", cwd=self.rebased)
        write(self.rebased / "mlir/a.txt", "not added\n")
        self.assert_fails("git add", "rebase", "--continue")
        self.git("checkout", "-q", ".", cwd=self.rebased)
        self.series("rebase", "--continue")
        self.series("rebase", "--export")
        self.assertIn("\n\n#map = affine_map<() -> ()>\n---\n", self.two.read_text())

    def test_an_abort_keeps_what_was_resolved(self):
        write(self.upstream / "mlir/b.txt", "theirs\n" + NUMBERS)
        self.git("commit", "-qam", "Upstream", cwd=self.upstream)
        self.python(self.root / "utils/series", "rebase", self.upstream, "--onto", "HEAD")
        write(self.rebased / "mlir/b.txt", "resolved\n")
        self.series("rebase", "--abort")
        self.assertEqual(self.saved("mlir/b.txt", self.rebased)[-1], "resolved\n")


class Interruptions(SeriesTest):
    def at_every_step(self, command):
        """Kill `command` at each of its steps in turn, each time in the checkout as it is now."""
        shutil.copytree(self.root, self.home / "start")
        for step in range(100):
            status = self.python("-c", KILLED, step, command).returncode
            if status == 0:
                self.assertGreater(step, 3)
                return
            self.assertEqual(status, 9)
            yield step
            shutil.rmtree(self.root)
            shutil.copytree(self.home / "start", self.root)
        self.fail("it never ends")

    def test_an_export(self):
        self.commit("Three", {"mlir/three.txt": "3\n"})
        write(self.added, "edited\n")
        for step in self.at_every_step("export"):
            self.series("export")
            self.assertIn("+edited", self.one.read_text(), step)
            self.assertIn("3 patches apply", self.series("check").stderr)

    def test_an_update(self):
        self.pull()
        for step in self.at_every_step("sync"):
            self.series("sync")
            self.assertIn("pulled", (self.tree / "mlir/b.txt").read_text(), step)
            self.assertIn("Everything is exported", self.series("status").stdout)

    def test_a_pull_after_an_interrupted_export_is_not_overwritten(self):
        write(self.tree / "mlir/b.txt", "edited\n")
        for _ in self.at_every_step("export"):
            if "+top" in self.two.read_text():
                self.pull()
                self.assertEqual(self.python(self.root / "utils/series", "export").returncode, 1)
                self.assertIn("+pulled", self.two.read_text())
                self.assertEqual((self.tree / "mlir/b.txt").read_text(), "edited\n")

    def test_nor_is_a_pull_of_another_patch(self):
        write(self.added, "edited\n")
        for step in self.at_every_step("export"):
            self.pull()
            self.python(self.root / "utils/series", "export")
            self.assertIn("+pulled", self.two.read_text(), step)
            self.assertEqual(self.added.read_text(), "edited\n")


class TwoAtOnce(SeriesTest):
    def test_a_command_says_that_it_waits(self):
        write(self.added, "edited\n")
        with open(self.root / ".cache/line-19.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            command = [sys.executable, self.root / "utils/series", "export"]
            waiting = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE, text=True)
            self.assertIn("waiting for another command", waiting.stderr.readline())
            self.assertNotIn("edited", self.one.read_text())
        self.assertIn("exported 2 patches", waiting.communicate()[1])

    def test_many_commands_on_a_fresh_checkout(self):
        shutil.rmtree(self.tree)
        shutil.rmtree(self.cache / "base-19.1.7")
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(self.series, ["sync", "export", "check"] * 2))
        self.assertEqual(self.git("log", "--format=%s", "base.."), "[mlir] Two\n[mlir] One\n")


unittest.main()
