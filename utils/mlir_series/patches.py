"""The patches/ directory: reading, applying and writing it."""

import email
import email.policy
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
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


def named(name: str) -> Path:
    patch = find(name)
    if patch is None:
        raise SeriesError(f"no patch is called {name}; see patches/series")
    return patch


def read(patch: Path) -> bytes:
    return patch.read_bytes().replace(b"\r\n", b"\n")


def digest() -> str:
    return hashlib.sha256(b"\0".join(map(read, listed()))).hexdigest()


def files(patch: Path) -> list[str]:
    """The files that the patch adds or changes."""
    return re.findall(r"(?m)^\+\+\+ b/(.*?)\t?$", read(patch).decode())


def added_files(patch: Path) -> list[str]:
    return re.findall(r"(?m)^--- /dev/null\n\+\+\+ b/(.*?)\t?$", read(patch).decode())


def title(patch: Path) -> str:
    headers = email.message_from_bytes(read(patch), policy=email.policy.default)
    return str(headers["Subject"]).removeprefix("[PATCH] ")


def trailers(patch: Path, key: str) -> list[str]:
    message = read(patch).decode().partition("\n---\n")[0]
    return re.findall(rf"(?m)^{key}: (.*)$", message)


def with_dependencies(patch: Path) -> list[Path]:
    """`patch`, after the patches that it depends on, directly or not."""
    needed, wanted = [patch], set(trailers(patch, "Depends-on"))
    for earlier in reversed(listed()[: listed().index(patch)]):
        if title(earlier) in wanted:
            needed.insert(0, earlier)
            wanted = (wanted - {title(earlier)}) | set(trailers(earlier, "Depends-on"))
    if wanted:
        raise SeriesError(
            f"patches/{patch.name} depends on '{wanted.pop()}', the title of no earlier patch"
        )
    return needed


def apply_all(repo: Repo, chosen: list[Path] | None = None) -> None:
    for patch in listed() if chosen is None else chosen:
        failure = f"patches/{patch.name} does not apply to LLVM {PIN.version}:"
        repo("am", "--quiet", "--keep-non-patch", patch, failure=failure)


@contextmanager
def applied(repo: Repo, chosen: list[Path] | None = None) -> Iterator[Repo]:
    """A throw-away checkout of the base of `repo`, with the patches."""
    with repo.scratch("base") as scratch:
        apply_all(scratch, chosen)
        yield scratch


def render(repo: Repo, commit: str) -> bytes:
    return repo.raw("format-patch", "--stdout", *_FORMAT_OPTIONS, "-1", commit)


def _name_for(subject: str) -> str:
    words = re.findall(r"[a-z0-9]+", subject.lower().removeprefix("[mlir]"))
    return "-".join(words[:8]) + ".patch"


def write(repo: Repo) -> None:
    """Export the commits above the base."""
    old = [patch.name for patch in listed()]
    by_subject = {title(patch): patch.name for patch in listed()}
    commits, subjects = repo.commits(), repo.subjects()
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
