"""Folding the work tree's edits into their commits, and writing those to patches/ and mlir/."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..line import Line
from ..system.git import Repo
from ..system.process import SeriesError, say
from . import files, mirror, naming, state, tree

_AUTOSQUASH = ("fixup! ", "squash! ", "amend! ")
# `git am` takes such a line for the end of the message, or for a header of the mail.
_ENDS_MESSAGE = re.compile(r"(?m)^(---\s*$|--- \S|diff -|Index: |From .* \d{4}$).*")
_DIFFSTAT = re.compile(r" (.* \| +(\d|Bin)|\d+ files? changed)")


def _derives_from_last_export(repo: Repo) -> bool:
    """Whether the branch held it, and has not been set to other commits since."""
    if repo.holds("exported", "HEAD"):
        return True
    branch = repo("branch", "--show-current")
    log = repo("log", "--walk-reflogs", "--format=%H %gs", f"refs/heads/{branch}") if branch else ""
    moves: list[str] = []  # The targets of resets that no earlier state of the branch had.
    for commit, _, action in (entry.partition(" ") for entry in log.splitlines()):
        moves = [move for move in moves if not repo.holds(move, commit)]
        if repo.holds("exported", commit):
            return not moves
        if action.startswith(("reset:", "branch:")):
            moves.append(commit)
    return False


def _check_history(repo: Repo) -> None:
    name = f"{repo.path.name}/"
    if repo.is_mid_operation():
        raise SeriesError(f"git is in mid-operation in {name}; finish or abort it first")
    if repo("ls-files", "--unmerged"):
        raise SeriesError(f"{name} has unresolved conflicts; resolve them first")
    if repo("rev-list", "--merges", "base..HEAD") or repo("rev-list", "HEAD..base"):
        raise SeriesError(f"{name} must be a straight line of commits on the tag `base`")
    if not _derives_from_last_export(repo):
        raise SeriesError(
            f"what is checked out in {name} lacks the last export, and would undo it. Go back to "
            "the tag `exported`, and put your commits on it with `git cherry-pick`; or, if you "
            "mean to replace the patches, run `git tag --force exported`"
        )


def _title_of(line: Line, repo: Repo, name: str) -> str:
    """The title of the commit that holds the patch called `name`."""
    patch, *others = files.named(line, name)
    if others:
        names = ", ".join(each.name for each in (patch, *others))
        raise SeriesError(f"{name} has several patches; choose one of {names}")
    if patch.title not in repo.subjects():
        raise SeriesError(f"no commit has the title of {name} any more; use `git commit --fixup`")
    return patch.title


def _owner(repo: Repo, path: str) -> str:
    """The title of the one commit that touches `path`."""
    titles = repo("log", "--format=%s", "base..HEAD", "--", path).splitlines()
    owners = {title.removeprefix("fixup! ") for title in titles}
    if len(owners) != 1:
        raise SeriesError(
            f"{'more than one' if owners else 'no'} patch touches {path}. Choose one with "
            f"`--into PATCH`, or commit the edit in {repo.path.name}/"
        )
    return owners.pop()


def _commit_edits(repo: Repo, chosen: str | None) -> None:
    edits = defaultdict(list)
    for path in repo.changed_since("HEAD"):
        edits[chosen or _owner(repo, path)].append(path)
    if edits:
        repo.keep("edits")
    for title, paths in edits.items():
        repo("add", "--intent-to-add", "--all")
        repo("commit", "--quiet", f"--message=fixup! {title}", "--", *paths)


def _squash(repo: Repo) -> None:
    if not any(title.startswith(_AUTOSQUASH) for title in repo.subjects()):
        return
    conflict = (
        "an edit conflicts with another patch, or empties its own. It is safe in a fixup commit: "
        f"run `git -C {repo.path.name} rebase -i --autosquash base`, resolve, and export again"
    )
    head = repo("rev-parse", "HEAD")
    with repo.scratch(head) as scratch:
        # Git would take a line of a message that starts with # for a comment.
        rebase = ["-c", "core.commentChar=\x01", "rebase", "--quiet", "--interactive"]
        scratch(*rebase, "--autosquash", "base", failure=conflict)
        tip = repo.fetch_head(scratch)
    if repo("diff", "--name-only", head, tip):
        raise SeriesError(conflict)
    repo.keep("squash")
    repo("update-ref", "-m", "export: squash the fixups", "HEAD", tip, head)


def _essence(repo: Repo, commit: str) -> list[bytes]:
    title, *rest = repo.raw("log", "-1", "--format=%s%n%T %an %ae %b", commit).splitlines()
    return [title, *b" ".join(rest).split()]


def _check_round_trip(repo: Repo, commits: Sequence[str], rendered: Sequence[bytes]) -> None:
    """Stop unless `git am` makes each commit again from its patch."""
    with repo.scratch("base") as scratch:
        for commit, content in zip(commits, rendered, strict=True):
            applies = scratch.succeeds("am", "--keep-non-patch", stdin=content)
            if applies and _essence(scratch, "HEAD") == _essence(repo, commit):
                continue
            if found := _ENDS_MESSAGE.search(repo("log", "-1", "--format=%B", commit)):
                cause = f"it ends the message at the line '{found[0].strip()}'. Indent that line"
            elif b"\r\n" in content:
                cause = "it drops the CR of each CRLF. Save the files with Unix line ends"
            elif not repo("diff", "--name-only", f"{commit}~", commit):
                cause = "the commit is empty. Drop it"
            elif re.search(r"\s\s|\t", repo.subject(commit)):
                cause = "it joins runs of spaces in a title. Reword that"
            else:
                cause = "it takes the start of the message for a part of a mail. Reword that"
            title = repo.subject(commit)
            raise SeriesError(f"`git am` would not keep '{title}' whole: {cause}, and export again")


def _refuse_dropped_text(patch: files.Patch) -> None:
    """Stop if the file holds words that `git am` has left out of the work tree."""
    head = patch.content.partition(b"\ndiff --git ")[0].decode(errors="replace")
    rest = head.partition("\n---\n")[2]
    if any(text.strip() and not _DIFFSTAT.match(text) for text in rest.splitlines()):
        raise SeriesError(
            f"{patch} has text after a line '---', which `git am` drops and an export would "
            "lose. Move the text above that line or, if the line is part of the message, indent it"
        )


def write(line: Line, repo: Repo, known: state.State, subject: str | None = None) -> None:
    """Export the commits above the base of `repo`."""
    tip = repo("rev-parse", "HEAD")
    commits = repo.commits(tip)
    titles = list(map(repo.subject, commits))
    for title in titles:
        if title.startswith(_AUTOSQUASH):
            raise SeriesError(f"'{title}' is not squashed into the commit that it names")
        if titles.count(title) > 1:
            raise SeriesError(f"two commits have the title '{title}'; reword one")
    old = files.listed(line)
    for patch in old:
        _refuse_dropped_text(patch)
    touched = (repo.paths("diff", "--name-only", "--no-renames", f"{c}~", c) for c in commits)
    entries = naming.entries(line, dict(zip(titles, touched, strict=True)), subject)
    rendered = [files.render(repo, commit) for commit in commits]
    if rendered != [patch.content for patch in old]:
        _check_round_trip(repo, commits, rendered)
    if files.digest(line) != known.patches:
        raise SeriesError("patches/ changed during the export; run again")

    contents: dict[Path, bytes | None] = {patch.path: None for patch in old}
    contents |= {line.patches / entry: text for entry, text in zip(entries, rendered, strict=True)}
    if list(entries) != [patch.entry for patch in old]:
        series = naming.series_text(line, entries)
        contents[line.patches / "series"] = series.encode(errors="surrogateescape")
    if line.mirror:
        contents |= mirror.contents(repo, tip)
    state.write(repo, known, tip, contents)
    for patch in old:
        if patch.entry not in entries.values():
            say(f"removed {patch}: no commit has its title")


def export(line: Line, into: str | None, subject: str | None) -> None:
    repo = Repo(line.tree)
    with tree.synced(line) as known:
        _check_history(repo)
        _commit_edits(repo, _title_of(line, repo, into) if into else None)
        _squash(repo)
        write(line, repo, known, subject)
    outputs = "patches/ and mlir/" if line.mirror else "patches/"
    say(f"exported {len(files.listed(line))} patches; commit {outputs}")
