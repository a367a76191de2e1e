"""The work tree: the base plus one commit per patch, kept in step with patches/ and mlir/.

Its tag `exported` marks the commits that patches/ holds.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from . import base, overlay, patches
from .git import Repo
from .layout import PIN, TREE
from .process import SeriesError, create_once, locked, say, write_if_changed

REPO = Repo(TREE)
_STATE = Path(".git", "series.json")
# What lit, editors, clangd and `patch` leave behind is no edit.
_IGNORED = b"__pycache__/\n.cache/\n.*.sw?\n.#*\n\\#*\n*~\n*.orig\n*.rej\n"


@dataclass
class State:
    """What the work tree was last in step with."""

    version: str
    patches: str
    overlay: overlay.Agreed

    def save(self, tree: Path = TREE) -> None:
        write_if_changed(tree / _STATE, json.dumps(asdict(self), indent=1).encode())


def _create(directory: Path) -> None:
    source = base.repository()
    say(f"applying the series in {TREE}")
    source("clone", "--quiet", ".", directory)
    repo = Repo(directory)
    repo("remote", "remove", "origin")
    write_if_changed(directory / ".git" / "info" / "exclude", _IGNORED)
    patches.apply_all(repo)
    repo("tag", "exported")
    added = overlay.only_overlay(repo.added_files())
    State(PIN.version, patches.digest(), overlay.digests(added)).save(directory)


def has_unexported_work() -> bool:
    moved = REPO("rev-parse", "HEAD") != REPO("rev-parse", "exported")
    return moved or bool(REPO("status", "--porcelain"))


def _reimport() -> None:
    if has_unexported_work():
        raise SeriesError(
            f"patches/ has changed, and {TREE.name}/ holds work that is not exported. "
            "Set that work aside, run again, and bring it back with git:\n"
            f"  git -C {TREE.name} stash --include-untracked   # edits\n"
            f"  git -C {TREE.name} branch my-work && git -C {TREE.name} reset --keep exported"
            "   # commits"
        )
    say("patches/ has changed: updating the work tree")
    with patches.applied(REPO) as scratch:
        tip = REPO.fetch_head(scratch)
    REPO("reset", "--quiet", "--keep", tip)
    REPO("tag", "--force", "exported")


@contextmanager
def synced() -> Iterator[State]:
    """Bring the work tree up to date, and hold it against other runs."""
    create_once(TREE, _create)
    if not (TREE / _STATE).is_file():
        raise SeriesError(f"{TREE} is not a work tree of this series; move it away and run again")
    with locked(TREE / ".git" / "series.lock"):
        state = State(**json.loads((TREE / _STATE).read_bytes()))
        if state.version != PIN.version:
            raise SeriesError(
                f"wrong LLVM version: {TREE} is based on {state.version}, not {PIN.version}; "
                "move it away and run again"
            )
        if state.patches != patches.digest():
            _reimport()
            state.patches = patches.digest()
            state.save()
        overlay.push(state.overlay)
        state.save()
        yield state


def sync() -> None:
    with synced():
        pass
