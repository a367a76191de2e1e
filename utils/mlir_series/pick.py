"""Committing one patch to a user's own checkout, as that user."""

import subprocess
from pathlib import Path

from . import base, patches
from .process import Arg, SeriesError, run, say


def pick(patch: Path, checkout: Path) -> None:
    # Unlike `Repo`, this follows the user's git settings, and commits in their name.
    failure = f"{checkout} is not a git checkout"
    top = run("git", "-C", checkout, "rev-parse", "--show-toplevel", failure=failure)
    git: list[Arg] = ["git", "-C", top.decode().rstrip("\n")]
    if run(*git, "status", "--porcelain", "--untracked-files=no"):
        raise SeriesError(f"{checkout} has uncommitted changes; commit or stash them first")

    def applies(part: Path, *options: str) -> bool:
        command = [*git, "apply", "--check", *options, "-"]
        done = subprocess.run(command, input=patches.read(part), capture_output=True, check=False)
        return done.returncode == 0

    # A patch that is there may have changed the files of those that it depends on.
    for part in [patch] if applies(patch, "--reverse") else patches.with_dependencies(patch):
        if applies(part, "--reverse"):
            say(f"{part.stem} is there already")
            continue
        if not applies(part):
            say("fetching the files that the patches were made from, for a three-way merge")
            with patches.applied(base.repository()) as series:
                run(*git, "fetch", "--quiet", "--no-tags", series.path, "HEAD")
        failure = (
            f"{part.stem} was not committed. After a conflict, resolve it in {checkout}, "
            "`git am --continue` and pick again; or `git am --abort`."
        )
        command = [*git, "am", "--3way", "--keep-non-patch"]
        run(*command, stdin=patches.read(part), show=True, failure=failure)
