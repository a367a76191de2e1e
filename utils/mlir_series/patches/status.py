"""Showing a line's patches, and the work that is in none of them. This changes nothing."""

from collections.abc import Iterator

from ..line import Line
from ..system.git import Repo
from ..system.process import SeriesError, print_table
from . import files, mirror, rebase, state


def _in_work_tree(line: Line) -> Iterator[str]:
    repo, name = Repo(line.tree), f"{line.tree.name}/"
    known = state.load(repo)
    if known.writing:
        yield "an export was interrupted; the next command finishes it"
    elif known.patches != files.digest(line):
        yield f"{name} is behind patches/; the next command updates it"
    if repo.is_mid_operation():
        yield f"{name}: git is in mid-operation"
    for title in repo("log", "--reverse", "--format=%s", "exported..HEAD").splitlines():
        yield f"{name}: commit '{title}'"
    for title in repo("log", "--reverse", "--format=%s", "base..exported").splitlines():
        if title not in repo.subjects():
            yield f"{name}: no commit '{title}'"
    for path in sorted(
        {*repo.changed_since("HEAD"), *repo.paths("diff", "--cached", "--name-only")}
    ):
        yield f"{name}: edit of {path}"
    unmerged = ["--no-merged=exported", "--no-merged=HEAD", "--format=%(refname:short)"]
    for branch in repo("for-each-ref", *unmerged, "refs/heads/").splitlines():
        yield f"{name}: branch {branch}"
    for entry in repo("stash", "list").splitlines():
        yield f"{name}: {entry}"
    if line.mirror and known.patches == files.digest(line):
        exported = mirror.expected(repo, "exported")
        try:
            mirror.refuse_edits(line.tree, exported, known.mirror or exported)
        except SeriesError as error:
            yield str(error)


def show(line: Line) -> None:
    print(f"LLVM {line.version}\n")
    rows = [
        [patch.name, ", ".join(patch.trailers("Upstream-Status")), patch.title]
        for patch in files.listed(line)
    ]
    print_table(["Patch", "Upstream status", "Title"], rows)
    pending = list(_in_work_tree(line)) if state.path(Repo(line.tree)).exists() else []
    if rebase.holds_work(line):
        pending.append(f"{line.rebased.name}/: a rebase that has stopped, or your own work")
    print("\n  ".join(["Not exported:", *pending]) if pending else "Everything is exported.")
    print()
