"""Folding the work tree's edits into their commits, and exporting those."""

from collections import defaultdict

from . import overlay, patches, tree
from .layout import TREE
from .process import SeriesError, say
from .tree import REPO

_AUTOSQUASH = ("fixup! ", "squash! ", "amend! ")


def _check_history() -> None:
    if REPO.is_mid_operation():
        raise SeriesError(f"git is in mid-operation in {TREE.name}/; finish or abort it first")
    if REPO("ls-files", "--unmerged"):
        raise SeriesError(f"{TREE.name}/ has unresolved conflicts; resolve them first")
    if REPO("rev-list", "--merges", "base..HEAD") or REPO("rev-list", "HEAD..base"):
        raise SeriesError(f"{TREE.name}/ must be a straight line of commits on the tag `base`")


def _subject_of(name: str) -> str:
    """The title of the commit that holds the patch called `name`."""
    subject = patches.title(patches.named(name))
    if subject not in REPO.subjects():
        raise SeriesError(f"no commit has the title of {name} any more; use `git commit --fixup`")
    return subject


def _owner(path: str) -> str:
    """The title of the one commit that touches `path`."""
    titles = REPO("log", "--format=%s", "base..HEAD", "--", path).splitlines()
    owners = {title.removeprefix("fixup! ") for title in titles}
    if len(owners) != 1:
        raise SeriesError(
            f"{'more than one' if owners else 'no'} patch touches {path}. Choose one with "
            f"`--into PATCH`, or commit the edit in {TREE.name}/"
        )
    return owners.pop()


def _commit_edits(into: str | None) -> None:
    chosen = _subject_of(into) if into else None
    edits = defaultdict(list)
    for path in REPO.changed_since("HEAD"):
        edits[chosen or _owner(path)].append(path)
    for subject, paths in edits.items():
        REPO("add", "--intent-to-add", "--all")
        REPO("commit", "--quiet", f"--message=fixup! {subject}", "--", *paths)


def _squash() -> None:
    if not any(subject.startswith(_AUTOSQUASH) for subject in REPO.subjects()):
        return
    conflict = (
        "an edit conflicts with another patch. It is safe in a fixup commit: run "
        f"`git -C {TREE.name} rebase -i --autosquash base`, resolve, and export again"
    )
    with REPO.scratch("HEAD") as scratch:
        scratch("rebase", "--quiet", "--interactive", "--autosquash", "base", failure=conflict)
        tip = REPO.fetch_head(scratch)
    if REPO("diff", "--name-only", "HEAD", tip):
        raise SeriesError(conflict)
    REPO("reset", "--soft", tip)


def export(into: str | None) -> None:
    with tree.synced() as state:
        _check_history()
        _commit_edits(into)
        _squash()
        patches.write(REPO)
        added = overlay.only_overlay(REPO.added_files())
        overlay.write(added)
        REPO("tag", "--force", "exported")
        state.patches = patches.digest()
        state.overlay = overlay.digests(added)
        state.save()
    say(f"exported {len(patches.listed())} patches; commit patches/ and mlir/")
