"""The quick consistency check of patches/ and mlir/."""

from collections.abc import Iterator

from . import base, overlay, patches, proof, tree
from .git import Repo
from .layout import PATCHES, TREE
from .process import SeriesError, say

_STATUSES = ("proposed", "backport", "needs-rfc")


def _unlisted() -> Iterator[str]:
    for patch in sorted(set(PATCHES.glob("*.patch")) - set(patches.listed())):
        yield f"patches/{patch.name} is not listed in patches/series"


def _malformed(applied: Repo) -> Iterator[str]:
    if len(applied.commits()) != len(patches.listed()):
        yield "each file in patches/ must hold exactly one commit"
        return
    for patch, commit in zip(patches.listed(), applied.commits(), strict=True):
        name = f"patches/{patch.name}"
        if not applied.subject(commit).startswith("[mlir]"):
            yield f"the title of {name} does not start with [mlir]"
        if ", ".join(patches.trailers(patch, "Upstream-Status")) not in _STATUSES:
            yield f"{name} needs the trailer Upstream-Status: {', '.join(_STATUSES)}"
        if patches.render(applied, commit) != patches.read(patch):
            yield f"{name} is not as `utils/series export` writes it"


def _disagreements(applied: Repo) -> Iterator[str]:
    added, mirrored = overlay.only_overlay(applied.added_files()), overlay.read()
    for name in sorted({*added, *mirrored}):
        if name not in mirrored:
            yield f"patches/ and mlir/ disagree: {name} is missing"
        elif name not in added:
            yield f"patches/ and mlir/ disagree: no patch adds {name}"
        elif added[name] != mirrored[name]:
            yield f"patches/ and mlir/ disagree on the content of {name}"


def _entangled(repo: Repo) -> Iterator[str]:
    """The quick part of `verify`. It uses the index of `repo` as scratch space."""
    for patch in patches.listed():
        needed = patches.with_dependencies(patch)
        for other in needed[:-1]:
            if "needs-rfc" in patches.trailers(other, "Upstream-Status"):
                yield f"patches/{patch.name} depends on {other.name}, which needs an RFC"
        repo("read-tree", "base")
        for part in needed:
            if not repo.succeeds("apply", "--cached", "-", stdin=patches.read(part)):
                yield f"patches/{patch.name} needs a patch that no Depends-on trailer names"
                break


def check() -> None:
    with patches.applied(base.repository()) as applied:
        problems = [*_unlisted(), *_malformed(applied), *_disagreements(applied)]
        if not proof.covers(proof.load(), proof.Changes.of(applied)):
            say("warning: the reuse proof is missing or stale; `utils/series prove` renews it")
        problems += _entangled(applied)
    if TREE.exists() and tree.has_unexported_work():
        say(f"warning: {TREE.name}/ holds work that is not exported")
    if problems:
        raise SeriesError("\n  ".join(["the series is inconsistent:", *problems]))
    say(f"{len(patches.listed())} patches apply, together and alone, and mlir/ agrees with them")
