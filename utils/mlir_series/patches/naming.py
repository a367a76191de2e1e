"""Naming the file of each commit, and listing those in `series`."""

import re
from collections.abc import Mapping, Sequence

from ..line import Line
from ..system.process import SeriesError
from . import files

# The numbers in a stack leave room, so that a new patch renames no other.
_STEP = 100

Commits = Mapping[str, Sequence[str]]
"""The files that each commit touches, by its title, in order."""


def _words(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower().removeprefix("[mlir]"))[:8]) or "patch"


def _kept(line: Line, commits: Commits) -> list[str | None]:
    """The entry that each commit has now. A patch with a new title is known by its files."""
    patches = files.listed(line)
    entries = {patch.title: patch.entry for patch in patches}
    for patch in (patch for patch in patches if patch.title not in commits):
        shared = {t: len({*patch.files} & {*commits[t]}) for t in commits if t not in entries}
        if shared and 2 * max(shared.values()) >= max(len(patch.files), 1):
            entries[max(shared, key=shared.__getitem__)] = patch.entry
    return list(map(entries.get, commits))


def _numbered(names: Sequence[str]) -> list[str]:
    """The file names of one stack, which sort as they apply. Few numbers change."""
    numbers = [int(m[1]) if (m := re.match(r"(\d{4})-", name)) else 0 for name in names]
    result, last = [], 0
    for index, name in enumerate(names):
        if numbers[index] > last:
            last = numbers[index]
        else:
            limit = min((n for n in numbers[index:] if n > last), default=last + 2 * _STEP)
            last += max(1, min(_STEP, (limit - last) // 2))
        result.append(f"{last:04}-{name[5:] if numbers[index] else name}")
    return result


def _in_stacks(kept: Sequence[str | None], titles: Sequence[str], subject: str | None) -> list[str]:
    """A new patch joins `subject` or else the stack around it, or starts one of its own."""
    parts = []
    for index, (entry, title) in enumerate(zip(kept, titles, strict=True)):
        if entry is None:
            before, after = (
                next((other.partition("/")[0] for other in side if other), None)
                for side in (reversed(kept[:index]), kept[index:])
            )
            around = before if before == after else None
            entry = f"{subject or around or _words(title)}/{_words(title)}.patch"
        parts.append(entry.split("/"))
    names = {stack: iter(_numbered([n for s, n in parts if s == stack])) for stack, _ in parts}
    return [f"{stack}/{next(names[stack])}" for stack, _ in parts]


def entries(line: Line, commits: Commits, subject: str | None) -> dict[str, str | None]:
    """The entry for each commit, in order, and the entry that it has now."""
    if subject and not line.has_stacks:
        raise SeriesError(f"the patches of LLVM {line.name} are not in directories of subjects")
    if subject and not re.fullmatch(r"\w[\w.-]*", subject):
        raise SeriesError(f"'{subject}' cannot name a directory; use letters, digits and dashes")
    if subject and (line.patches / subject).is_file():
        raise SeriesError(f"'{subject}' cannot name a directory, as a file has that name")
    titles, kept = list(commits), _kept(line, commits)
    if line.has_stacks:
        new = _in_stacks(kept, titles, subject)
    else:
        new = [entry or f"{_words(title)}.patch" for entry, title in zip(kept, titles, strict=True)]
    old = [patch.entry for patch in files.listed(line)]
    for entry in new:
        if new.count(entry) > 1 or (entry not in old and (line.patches / entry).exists()):
            raise SeriesError(f"two patches would be called {entry}; reword a title")
    return dict(zip(new, kept, strict=True))


def series_text(line: Line, wanted: dict[str, str | None]) -> str:
    """`series` for the result of `entries`. A comment stays with the patch that it precedes."""
    successors = {old: new for new, old in wanted.items()}
    blocks: dict[str, list[str]] = {}
    held: list[str] = []
    head: list[str] | None = None
    for text in files.series_lines(line):
        old = files.entry_on(text)
        if old and head is None:
            # What a blank line parts from the first patch is about the whole list.
            end = len(held) - held[::-1].index("") if "" in held else len(held)
            head, held = held[:end], held[end:]
        if old in successors:
            blocks[successors[old]] = [*held, text.replace(old, successors[old], 1)]
            held = []
        elif not old or "#" in text:
            held.append(text.replace(old, "", 1).strip() if old else text)
    if head is None:
        head, held = held, []
    body = [text for entry in wanted for text in blocks.get(entry, [entry])]
    return "".join(f"{text}\n" for text in (*head, *body, *held))
