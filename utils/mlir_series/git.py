"""Git, shielded from the settings that would change what is exported."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .process import Arg, SeriesError, run

_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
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
    def __init__(self, path: Path) -> None:
        self.path = path

    def raw(self, *args: Arg, failure: str | None = None, stdin: bytes = b"") -> bytes:
        # The ceiling keeps git in a damaged repository from finding the one around it.
        env = {**_ENVIRONMENT, "GIT_CEILING_DIRECTORIES": str(self.path.parent)}
        return run("git", "-C", self.path, *args, env=env, failure=failure, stdin=stdin)

    def succeeds(self, *args: Arg, stdin: bytes = b"") -> bool:
        try:
            self.raw(*args, stdin=stdin)
        except SeriesError:
            return False
        return True

    def is_mid_operation(self) -> bool:
        markers = ("rebase-merge", "rebase-apply", "MERGE_HEAD", "CHERRY_PICK_HEAD")
        return any((self.path / ".git" / marker).exists() for marker in markers)

    def __call__(self, *args: Arg, failure: str | None = None) -> str:
        return self.raw(*args, failure=failure).decode().strip()

    def paths(self, command: str, *args: Arg) -> list[str]:
        """Run a command that lists paths."""
        return os.fsdecode(self.raw(command, "-z", *args)).split("\0")[:-1]

    def changed_since(self, revision: str) -> list[str]:
        """The files of the working tree that differ from `revision`, new ones included."""
        tracked = self.paths("diff", "--name-only", "--no-renames", revision, "--")
        return sorted({*tracked, *self.paths("ls-files", "--others", "--exclude-standard")})

    def commits(self, tip: str = "HEAD") -> list[str]:
        """The commits above the base, oldest first."""
        return self("rev-list", "--reverse", f"base..{tip}").split()

    def subject(self, commit: str) -> str:
        return self("log", "-1", "--format=%s", commit)

    def subjects(self) -> list[str]:
        """The titles of the commits above the base, oldest first."""
        return self("log", "--reverse", "--format=%s", "base..HEAD").splitlines()

    def added_files(self, tip: str = "HEAD") -> dict[str, bytes]:
        """The content of each file that the commits above the base add."""
        names = self.paths("diff", "--name-only", "--no-renames", "--diff-filter=A", "base", tip)
        return {name: self.raw("cat-file", "blob", f"{tip}:{name}") for name in names}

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
