"""The quick consistency check of patches/ and mlir/."""

import codecs
from collections.abc import Iterator

from ..building.reuse import proof
from ..line import Line
from ..patches import base, files, mirror
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError, say

_STATUSES = ("proposed", "backport", "needs-rfc")


def _misplaced(line: Line) -> Iterator[str]:
    paths = [patch.path for patch in files.listed(line)]
    found = line.patches.glob("**/*.patch" if line.has_stacks else "*.patch")
    series = line.patches.relative_to(ROOT) / "series"
    for path in sorted({*found} - {*paths}):
        yield f"{path.relative_to(ROOT)} is not listed in {series}"
    for subject in files.subjects(line):
        stack = [patch.entry for patch in files.named(line, subject)]
        if stack != sorted(stack):
            yield f"the file names of {subject} do not sort in the order of {series}"


def _malformed(line: Line, applied: Repo) -> Iterator[str]:
    if len(applied.commits()) != len(files.listed(line)):
        yield "each file in patches/ must hold exactly one commit"
        return
    for patch, commit in zip(files.listed(line), applied.commits(), strict=True):
        if not applied.subject(commit).startswith("[mlir]"):
            yield f"the title of {patch} does not start with [mlir]"
        if ", ".join(patch.trailers("Upstream-Status")) not in _STATUSES:
            yield f"{patch} needs the trailer Upstream-Status: {', '.join(_STATUSES)}"
        if patch.path.read_bytes().startswith(codecs.BOM_UTF8):
            yield f"{patch} starts with a byte order mark (BOM), which `git am` refuses"
        if files.render(applied, commit) != patch.content:
            yield f"{patch} is not as `utils/series export` writes it"


def _disagreements(applied: Repo) -> Iterator[str]:
    added, mirrored = mirror.expected(applied, "HEAD"), mirror.found()
    for name in sorted({*added, *mirrored}):
        if name not in mirrored:
            yield f"patches/ and mlir/ disagree: {name} is missing"
        elif name not in added:
            yield f"patches/ and mlir/ disagree: no patch adds {name}"
        elif added[name] != mirrored[name]:
            yield f"patches/ and mlir/ disagree on the content of {name}"


def _entangled(line: Line, repo: Repo) -> Iterator[str]:
    """The quick part of `verify`. It uses the index of `repo` as scratch space."""
    for patch in files.listed(line):
        for other in files.with_dependencies(line, [patch])[:-1]:
            needs_rfc = ["needs-rfc" in each.trailers("Upstream-Status") for each in (other, patch)]
            if needs_rfc[0] and not (needs_rfc[1] and line.has_stacks):
                yield f"{patch} depends on {other.entry}, which needs an RFC"
            if line.has_stacks and other.subject != patch.subject:
                yield f"{patch} depends on {other.entry}, which is in another directory"
    for subject in files.subjects(line):
        repo("read-tree", "base")
        for part in files.with_dependencies(line, stack := files.named(line, subject)):
            if not repo.succeeds("apply", "--cached", "-", stdin=part.content):
                cause = (
                    "of another directory"
                    if line.has_stacks
                    else "that no Depends-on trailer names"
                )
                yield f"{part if part in stack else stack[-1]} needs a patch {cause}"
                break


def check(line: Line) -> None:
    with files.applied(base.repository(line), files.listed(line)) as applied:
        problems = [*_misplaced(line), *_malformed(line, applied)]
        if line.mirror:
            problems += _disagreements(applied)
        if not proof.is_current(line, applied):
            command = f"utils/series prove{line.option}"
            say(f"warning: the reuse proof is missing or stale; `{command}` renews it")
        problems += _entangled(line, applied)
    if line.tree.exists() and Repo(line.tree).has_moved_from("exported"):
        say(f"warning: {line.tree.name}/ holds work that is not exported")
    if problems:
        raise SeriesError("\n  ".join(["the series is inconsistent:", *problems]))
    agrees = ", and mlir/ agrees with them" if line.mirror else ""
    say(f"{len(files.listed(line))} patches apply, together and alone{agrees}")
