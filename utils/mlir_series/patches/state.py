"""What a repository of ours was last in step with, and changing files without losing any."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..line import Line
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError, locked, say, write_if_changed
from . import files, mirror
from .mirror import Digests


@dataclass
class State:
    """The repository's tag `exported` marks the commits that this describes."""

    version: str
    patches: str
    """The digest of the line's patches."""
    mirror: Digests = field(default_factory=dict)
    """What mlir/ held when it last agreed with the patches."""
    writing: str | None = None
    """The commit of an export that has not finished."""
    writes: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)
    """For each file of that export, the digest of its old content, and the blob of its new."""

    def save(self, repo: Repo) -> None:
        # Earlier releases read the first file, and take no field but these.
        first = {"version": self.version, "patches": self.patches, "overlay": {}}
        rest = {key: value for key, value in asdict(self).items() if key not in first}
        write_if_changed(path(repo), json.dumps(first).encode())
        write_if_changed(path(repo).with_stem("export"), json.dumps(rest).encode())


def path(repo: Repo) -> Path:
    return repo.path / ".git" / "series.json"


def load(repo: Repo) -> State:
    try:
        first, rest = json.loads(path(repo).read_bytes()), _content(path(repo).with_stem("export"))
        return State(first["version"], first["patches"], **json.loads(rest or b"{}"))
    except (ValueError, KeyError, TypeError):
        raise SeriesError(f"{path(repo)} is damaged; move {repo.path.name}/ away") from None


def _digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _finish(repo: Repo, state: State, tip: str) -> None:
    new = {
        ROOT / name: repo.raw("cat-file", "blob", blob) if blob else None
        for name, (_, blob) in state.writes.items()
    }
    for name, (old, _) in state.writes.items():
        if _digest(_content(ROOT / name)) not in (old, _digest(new[ROOT / name])):
            state.writing, state.writes = None, {}
            state.save(repo)
            raise SeriesError(
                f"{name} changed in the middle of an export, which is given up. Its commits are "
                f"still in {repo.path.name}/; put patches/ and mlir/ in order, and export again"
            )
    for file, content in new.items():
        if content is not None:
            write_if_changed(file, content)
    for file, content in new.items():
        if content is None:
            file.unlink(missing_ok=True)
            if file.parent.is_dir() and not any(file.parent.iterdir()):
                file.parent.rmdir()
    repo("tag", "--force", "exported", tip)
    # Not that of patches/, which a pull may have changed if this was interrupted.
    state.patches = files.digest_of(files.render(repo, commit) for commit in repo.commits(tip))
    state.mirror = mirror.expected(repo, tip)
    state.writing, state.writes = None, {}
    state.save(repo)


def write(repo: Repo, state: State, tip: str, contents: Mapping[Path, bytes | None]) -> None:
    """Write or delete the files of an export of `tip`. If this stops, the next run finishes it."""
    old = {file: _content(file) for file in contents}
    contents = {file: new for file, new in contents.items() if new != old[file]}
    if replaced := [file for file in contents if old[file] is not None]:
        repo.keep_files("export", ROOT, replaced)
    state.writing = tip
    state.writes = {
        str(file.relative_to(ROOT)): (_digest(old[file]), None if new is None else repo.store(new))
        for file, new in contents.items()
    }
    state.save(repo)
    _finish(repo, state, tip)


@contextmanager
def alone(line: Line) -> Iterator[None]:
    """Keep other commands away from the line's patches, work tree and rebased tree."""
    with locked(ROOT / ".cache" / f"line-{line.name}.lock"):
        for repo in map(Repo, (line.tree, line.rebased)):
            if path(repo).exists() and (state := load(repo)).writing:
                say("finishing an export that was interrupted")
                _finish(repo, state, state.writing)
        yield
