"""Reading and applying the patches that a line's `series` file lists."""

import codecs
import email
import email.policy
import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..line import Line
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError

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


def _read(path: Path) -> bytes:
    """The file, less what an editor may have added to it."""
    content = path.read_bytes()
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise SeriesError(f"{path.relative_to(ROOT)} is saved as UTF-16; save it as UTF-8")
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


@dataclass(frozen=True)
class Patch:
    directory: Path
    entry: str
    """Its path from `directory`, as `series` has it."""

    def __str__(self) -> str:
        return str(self.path.relative_to(ROOT))

    @property
    def path(self) -> Path:
        return self.directory / self.entry

    @property
    def name(self) -> str:
        return self.entry.removesuffix(".patch")

    @property
    def subject(self) -> str:
        """The directory of its stack. A patch outside any is a subject by itself."""
        return self.name.partition("/")[0]

    @cached_property
    def content(self) -> bytes:
        return _read(self.path).lstrip()

    def _find_all(self, pattern: str) -> list[str]:
        return re.findall(pattern, self.content.decode(errors="replace"))

    @property
    def files(self) -> list[str]:
        """The files that it adds or changes."""
        return self._find_all(r"(?m)^\+\+\+ b/(.*?)\t?$")

    @property
    def added_files(self) -> list[str]:
        return self._find_all(r"(?m)^--- /dev/null\n\+\+\+ b/(.*?)\t?$")

    @cached_property
    def title(self) -> str:
        headers = email.message_from_bytes(self.content, policy=email.policy.default)
        return str(headers["Subject"]).removeprefix("[PATCH] ")

    def trailers(self, key: str) -> list[str]:
        message = self.content.decode(errors="replace").partition("\n---\n")[0]
        return re.findall(rf"(?m)^{key}: (.*)$", message)


def series_lines(line: Line) -> list[str]:
    return _read(line.patches / "series").decode(errors="surrogateescape").splitlines()


def entry_on(text: str) -> str:
    """The patch that a line of `series` lists, if any."""
    return text.partition("#")[0].strip()


def listed(line: Line) -> list[Patch]:
    """The patches, in the order that they apply."""
    entries = list(filter(None, map(entry_on, series_lines(line))))
    series = line.patches.relative_to(ROOT) / "series"
    for entry in entries:
        if entries.count(entry) > 1:
            raise SeriesError(f"{series} lists {entry} more than once")
        if not (line.patches / entry).is_file():
            raise SeriesError(f"{series} lists {entry}, which does not exist")
        if line.has_stacks and not re.fullmatch(r"\w[^/]*/[^/]+", entry):
            raise SeriesError(f"{series} lists {entry}, which is not SUBJECT/NAME.patch")
    return [Patch(line.patches, entry) for entry in entries]


def subjects(line: Line) -> list[str]:
    return list(dict.fromkeys(patch.subject for patch in listed(line)))


def find(line: Line, name: str) -> list[Patch]:
    """The patches of the subject `name`, or else the one patch of that name or path."""
    name = name.removeprefix(f"{line.patches.relative_to(ROOT)}/").rstrip("/")
    name = name.removesuffix(".patch")
    patches = listed(line)
    if stack := [patch for patch in patches if patch.subject == name]:
        return stack
    # In a stack, the directory and the number may be left out.
    found = [p for p in patches if name in (p.name, p.path.stem, re.sub(r".*/\d+-", "", p.name))]
    if len(found) > 1:
        raise SeriesError(f"{name} could be {' or '.join(patch.name for patch in found)}")
    return found


def named(line: Line, name: str) -> list[Patch]:
    found = find(line, name)
    if not found:
        raise SeriesError(f"no patch is called {name}; see `utils/series status{line.option}`")
    return found


def digest_of(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def digest(line: Line) -> str:
    return digest_of(patch.content for patch in listed(line))


def with_dependencies(line: Line, chosen: Sequence[Patch]) -> list[Patch]:
    """`chosen`, with what lies below them in their stacks and what their trailers name."""
    needed: list[Patch] = []
    wanted: dict[str, Patch] = {}
    for patch in reversed(listed(line)):
        is_below = any(patch.subject == later.subject for later in needed)
        if wanted.pop(patch.title, None) or is_below or patch in chosen:
            needed.insert(0, patch)
            wanted |= dict.fromkeys(patch.trailers("Depends-on"), patch)
    for title, patch in wanted.items():
        raise SeriesError(f"{patch} depends on '{title}', the title of no earlier patch")
    return needed


def apply(repo: Repo, patches: Iterable[Patch]) -> None:
    """Commit each patch. The same patches on the same base give the same commits."""
    # Not the authors' dates: git's walks go wrong where a commit is older than its parent.
    date = repo("log", "-1", "--format=%cd", "--date=raw", "base")
    repo = Repo(repo.path, GIT_COMMITTER_DATE=date)
    for patch in patches:
        failure = f"{patch} does not apply to {repo.subject('base')}:"
        repo.raw("am", "--quiet", "--keep-non-patch", stdin=patch.content, failure=failure)


@contextmanager
def applied(repo: Repo, patches: Iterable[Patch]) -> Iterator[Repo]:
    """A throw-away checkout of the base of `repo`, with the patches."""
    with repo.scratch("base") as scratch:
        apply(scratch, patches)
        yield scratch


def render(repo: Repo, commit: str) -> bytes:
    return repo.raw("format-patch", "--stdout", *_FORMAT_OPTIONS, "-1", commit)
