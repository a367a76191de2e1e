"""The mlir/ directory: an editable copy of each file that the series adds."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from .layout import OVERLAY, ROOT, TREE
from .process import SeriesError, write_if_changed

# For each file, the digest of the content that mlir/ and the work tree last shared.
Agreed = dict[str, str]


def _content(path: Path) -> bytes | None:
    return path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else None


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def _store(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    elif content != _content(path):
        write_if_changed(path, content)


def read() -> dict[str, bytes]:
    """The files, by upstream path, less editors' swap and backup files."""
    return {
        str(path.relative_to(ROOT)): content
        for path in sorted(OVERLAY.rglob("*"))
        if not path.name.startswith((".", "#")) and not path.name.endswith("~")
        if (content := _content(path)) is not None
    }


def digests(files: Mapping[str, bytes]) -> Agreed:
    return {name: _digest(content) for name, content in files.items()}


def only_overlay(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of a patch's added files that mlir/ mirrors."""
    return {
        name: content
        for name, content in files.items()
        if name.startswith("mlir/") and not Path(name).name.startswith(".")
    }


def push(agreed: Agreed) -> None:
    """Carry edits under mlir/ into the work tree, and update `agreed`."""
    ours = read()
    edited = [
        name for name in sorted({*ours, *agreed}) if _digest(ours.get(name)) != agreed.get(name, "")
    ]
    for name in edited:
        if _digest(_content(TREE / name)) not in (agreed.get(name, ""), _digest(ours.get(name))):
            raise SeriesError(
                f"{name} and {TREE.name}/{name} hold different edits. "
                "Make the two the same and run again"
            )
    for name in edited:
        _store(TREE / name, ours.get(name))
        agreed[name] = _digest(ours.get(name))


def write(files: Mapping[str, bytes]) -> None:
    """Make mlir/ hold exactly `files`."""
    for name in {*read(), *files}:
        _store(ROOT / name, files.get(name))
