"""The patches/ directory: reading, applying and writing it."""

import hashlib
import re
from pathlib import Path

from .git import Repo
from .layout import PATCHES, PIN
from .process import SeriesError, write_if_changed

SERIES = PATCHES / "series"

# Fixed, so that a patch changes only when its content does.
_FORMAT_OPTIONS = (
    "--zero-commit",
    "--full-index",
    "--no-signature",
    "--no-numbered",
    "--no-renames",
    "--diff-algorithm=histogram",
    "--unified=3",
    "--stat=72",
)


def listed() -> list[Path]:
    """The patches, in the order that they apply."""
    lines = SERIES.read_text(encoding="utf-8-sig").splitlines()
    names = [name for line in lines if (name := line.partition("#")[0].strip())]
    for name in names:
        if names.count(name) > 1:
            raise SeriesError(f"patches/series lists {name} more than once")
        if not (PATCHES / name).is_file():
            raise SeriesError(f"patches/series lists {name}, which does not exist")
    return [PATCHES / name for name in names]


def find(name: str) -> Path | None:
    """The patch called `name`, with or without directory and suffix."""
    stem = name.removeprefix("patches/").removesuffix(".patch")
    return next((patch for patch in listed() if patch.stem == stem), None)


def read(patch: Path) -> bytes:
    return patch.read_bytes().replace(b"\r\n", b"\n")


def digest() -> str:
    return hashlib.sha256(b"\0".join(map(read, listed()))).hexdigest()


def files(patch: Path) -> list[str]:
    """The files that the patch adds or changes."""
    return re.findall(r"(?m)^\+\+\+ b/(.*?)\t?$", read(patch).decode())


def apply_all(repo: Repo) -> None:
    for patch in listed():
        failure = f"patches/{patch.name} does not apply to LLVM {PIN.version}:"
        repo("am", "--quiet", "--keep-non-patch", patch, failure=failure)


def render(repo: Repo, commit: str) -> bytes:
    return repo.raw("format-patch", "--stdout", *_FORMAT_OPTIONS, "-1", commit)


def _name_for(subject: str) -> str:
    words = re.findall(r"[a-z0-9]+", subject.lower().removeprefix("[mlir]"))
    return "-".join(words[:8]) + ".patch"


def write(repo: Repo, previous_tip: str) -> None:
    """Export the commits above the base. `previous_tip` is what patches/ holds now."""
    old = [patch.name for patch in listed()]
    by_subject = dict(zip(map(repo.subject, repo.commits(previous_tip)), old, strict=True))
    commits = repo.commits()
    subjects = [repo.subject(commit) for commit in commits]
    # A patch whose title was reworded keeps its name.
    if len(subjects) == len(by_subject):
        for before, after in zip(list(by_subject), subjects, strict=True):
            if before not in subjects and after not in by_subject:
                by_subject[after] = by_subject[before]
    names = [by_subject.get(subject) or _name_for(subject) for subject in subjects]
    for name in names:
        if names.count(name) > 1 or (name not in old and (PATCHES / name).exists()):
            raise SeriesError(f"two patches would be called {name}; reword a title")
    for name, commit in zip(names, commits, strict=True):
        write_if_changed(PATCHES / name, render(repo, commit))
    if names != old:
        write_if_changed(SERIES, "".join(f"{name}\n" for name in names).encode())
    for name in set(old) - set(names):
        (PATCHES / name).unlink()
