"""Git, shielded from the settings that would change what is exported."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path

from .process import Arg, run, succeeds

_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_COUNT": "0",
    # A hook could call us back. The advice would be about a checkout that is gone.
    "GIT_CONFIG_PARAMETERS": f"'core.hooksPath={os.devnull}' 'advice.amWorkDir=false'",
    "GIT_DEFAULT_HASH": "sha1",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_SEQUENCE_EDITOR": ":",
    "GIT_EDITOR": ":",
    # A patch records its author only, so the committer can be anyone.
    "GIT_COMMITTER_NAME": "series",
    "GIT_COMMITTER_EMAIL": "series@invalid",
    "GIT_AUTHOR_NAME": "series",
    "GIT_AUTHOR_EMAIL": "series@invalid",
}


class Repo:
    def __init__(self, path: Path, **environment: str) -> None:
        self.path = path
        # The ceiling keeps git in a damaged repository from finding the one around it.
        self._env = {**_ENVIRONMENT, "GIT_CEILING_DIRECTORIES": str(path.parent), **environment}

    def raw(self, *args: Arg, failure: str | None = None, stdin: bytes = b"") -> bytes:
        return run("git", "-C", self.path, *args, env=self._env, failure=failure, stdin=stdin)

    def succeeds(self, *args: Arg, stdin: bytes = b"") -> bool:
        return succeeds("git", "-C", self.path, *args, env=self._env, stdin=stdin)

    def is_dirty(self) -> bool:
        return bool(self("status", "--porcelain", "--untracked-files=normal"))

    def has_moved_from(self, revision: str) -> bool:
        """Whether the branch, the index or a file is not at `revision`, or there is no such."""
        if self.is_mid_operation() or not self.succeeds("rev-parse", "--verify", revision):
            return True
        return self("rev-parse", "HEAD") != self("rev-parse", revision) or self.is_dirty()

    def is_mid_operation(self) -> bool:
        markers = ("rebase-merge", "rebase-apply", "MERGE_HEAD", "CHERRY_PICK_HEAD")
        return any((self.path / ".git" / marker).exists() for marker in markers)

    def __call__(self, *args: Arg, failure: str | None = None) -> str:
        return self.raw(*args, failure=failure).decode(errors="replace").strip()

    def paths(self, command: str, *args: Arg) -> list[str]:
        """Run a command that lists paths."""
        return os.fsdecode(self.raw(command, "-z", *args)).split("\0")[:-1]

    def changed_since(self, revision: str) -> list[str]:
        """The files of the working tree that differ from `revision`, new ones included."""
        tracked = self.paths("diff", "--name-only", "--no-renames", revision, "--")
        return sorted({*tracked, *self.paths("ls-files", "--others", "--exclude-standard")})

    def added_since(self, revision: str) -> list[str]:
        """Those of `changed_since` that `revision` does not have."""
        old = set(self.paths("ls-tree", "-r", "--name-only", revision))
        return [name for name in self.changed_since(revision) if name not in old]

    def holds(self, commit: str, *tips: str) -> bool:
        """Whether `commit` is in the history of one of `tips`."""
        query = "".join(f"^{tip}\n" for tip in tips).encode()
        return not self.raw("rev-list", "--max-count=1", "--stdin", commit, stdin=query)

    def commits(self, tip: str = "HEAD") -> list[str]:
        """The commits above the base, oldest first."""
        return self("rev-list", "--reverse", f"base..{tip}").split()

    def subject(self, commit: str) -> str:
        return self("log", "-1", "--format=%s", commit)

    def subjects(self) -> list[str]:
        """The titles of the commits above the base, oldest first."""
        return self("log", "--reverse", "--format=%s", "base..HEAD").splitlines()

    def store(self, content: bytes) -> str:
        return self.raw("hash-object", "-w", "--stdin", stdin=content).decode().strip()

    @contextmanager
    def _spare_index(self) -> Iterator["Repo"]:
        with tempfile.TemporaryDirectory(prefix="series-") as directory:
            yield Repo(self.path, GIT_INDEX_FILE=f"{directory}/index")

    def _commit(self, message: str, parent: str | None = None) -> str:
        """A commit of the index that is on no branch."""
        parents = ["-p", parent] if parent else []
        return self("commit-tree", "-m", message, *parents, self("write-tree"))

    def _save(self, reason: str, commit: str) -> str:
        ref = f"refs/saved/{datetime.now(timezone.utc):%Y%m%d-%H%M%S.%f}-{reason}"
        self("update-ref", ref, commit)
        return ref

    def keep(self, reason: str) -> str:
        """Leave a ref to HEAD or, above it, to commits of the index and of the working files."""
        commit = self("rev-parse", "HEAD")
        if self.is_dirty():
            if not self("ls-files", "--unmerged"):
                commit = self._commit(f"The index before {reason}", commit)
            with self._spare_index() as spare:
                spare("read-tree", commit)
                spare("add", "--all")
                commit = spare._commit(f"The files before {reason}", commit)
        return self._save(reason, commit)

    def keep_files(self, reason: str, root: Path, files: Iterable[Path]) -> str:
        """Leave a ref to a commit of files from elsewhere, by their paths from `root`."""
        with self._spare_index() as spare:
            for file in files:
                entry = f"100644,{self.store(file.read_bytes())},{file.relative_to(root)}"
                spare("update-index", "--add", "--cacheinfo", entry)
            return self._save(reason, spare._commit(f"The files that {reason} replaced"))

    @contextmanager
    def scratch(self, revision: str) -> Iterator["Repo"]:
        """A throw-away checkout, where rewriting history causes no rebuild."""
        commit = self("rev-parse", f"{revision}^{{commit}}")
        with tempfile.TemporaryDirectory(prefix="series-") as directory:
            self("clone", "--quiet", "--shared", "--no-checkout", ".", directory)
            clone = Repo(Path(directory))
            clone("checkout", "--quiet", "--detach", commit)
            yield clone

    def fetch_head(self, other: "Repo") -> str:
        """Copy the history of `other` here, and return its tip."""
        self("fetch", "--quiet", "--no-tags", other.path, "HEAD")
        return self("rev-parse", "FETCH_HEAD")
