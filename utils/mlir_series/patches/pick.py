"""Committing patches to a user's own checkout, as that user."""

import os
from pathlib import Path

from ..line import Line
from ..system.process import Arg, SeriesError, run, say, succeeds
from . import base, files


def pick(line: Line, name: str, checkout: Path) -> None:
    """Commit a subject or a patch, after what it needs."""
    needed = files.with_dependencies(line, files.named(line, name))
    # Unlike `Repo`, this follows the user's git settings, and commits in their name.
    failure = f"{checkout} is not a git checkout"
    top = run("git", "-C", checkout, "rev-parse", "--show-toplevel", failure=failure)
    git: list[Arg] = ["git", "-C", top.decode().rstrip("\n")]
    if Path(
        os.fsdecode(run(*git, "rev-parse", "--absolute-git-dir").strip()), "rebase-apply"
    ).exists():
        raise SeriesError(f"`git am` has stopped in {checkout}; --continue or --abort it first")
    if run(*git, "status", "--porcelain", "--untracked-files=no"):
        raise SeriesError(f"{checkout} has uncommitted changes; commit or stash them first")
    recent = run(*git, "log", "--max-count=1000", "--format=%s").decode(errors="replace")

    def applies(patch: files.Patch, *options: str) -> bool:
        return succeeds(*git, "apply", "--check", *options, "-", stdin=patch.content)

    def is_there(patch: files.Patch) -> bool:
        """A patch whose conflicts were resolved, or that others build on, shows by its title."""
        is_named = patch.title in recent.splitlines() and not applies(patch)
        return is_named or applies(patch, "--reverse")

    # A patch that is there may have changed the files of those that it depends on.
    for patch in needed[-1:] if is_there(needed[-1]) else needed:
        if is_there(patch):
            say(f"{patch.name} is there already")
            continue
        if not applies(patch):
            say("fetching the files that the patches were made from, for a three-way merge")
            with files.applied(base.repository(line), files.listed(line)) as series:
                run(*git, "fetch", "--quiet", "--no-tags", series.path, "HEAD")
        failure = (
            f"{patch.name} was not committed. After a conflict, resolve it in {checkout}, "
            "`git am --continue` and pick again; or `git am --abort`."
        )
        command = [*git, "am", "--3way", "--keep-non-patch"]
        run(*command, stdin=patch.content, show=True, failure=failure)
