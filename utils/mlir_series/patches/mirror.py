"""The mlir/ directory: a copy, for reading, of each file that a line adds."""

import hashlib
import shlex
from collections.abc import Mapping
from pathlib import Path

from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError

Digests = dict[str, str]
"""Git's name for the content of each file, by upstream path."""


def _is_mirrored(name: str) -> bool:
    """Hidden files, and the swap and backup files of editors, are not."""
    is_hidden = Path(name).name.startswith((".", "#")) or name.endswith("~")
    return name.startswith("mlir/") and not is_hidden


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    content = path.read_bytes().replace(b"\r\n", b"\n")
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def found() -> Digests:
    names = (str(path.relative_to(ROOT)) for path in (ROOT / "mlir").rglob("*"))
    return {name: d for name in names if _is_mirrored(name) and (d := _digest(ROOT / name))}


def expected(repo: Repo, tip: str, base: str = "base") -> Digests:
    """What mlir/ holds for the commits between `base` and `tip`."""
    options = ["--raw", "--no-abbrev", "--no-renames", "--diff-filter=A"]
    fields = repo.paths("diff", *options, base, tip)
    added = zip(fields[::2], fields[1::2], strict=True)
    return {name: modes.split()[3] for modes, name in added if _is_mirrored(name)}


def contents(repo: Repo, tip: str) -> dict[Path, bytes | None]:
    """The files to write, or with None to delete, for mlir/ to show `tip`."""
    old, new = found(), expected(repo, tip)
    return {
        ROOT / name: repo.raw("cat-file", "blob", new[name]) if name in new else None
        for name in {*old, *new}
        if old.get(name) != new.get(name)
    }


def refuse_edits(tree: Path, *outputs: Mapping[str, str]) -> None:
    """Stop unless each file is as one of `outputs` has it, or has been carried into `tree`."""
    now = found()
    problems = []
    for name in sorted({*now}.union(*outputs)):
        if now.get(name) in (*(output.get(name) for output in outputs), _digest(tree / name)):
            continue
        ours, theirs = shlex.quote(name), shlex.quote(f"{tree.name}/{name}")
        keep = f"install -Dm644 {ours} {theirs}" if name in now else f"rm {theirs}"
        if all(_digest(tree / name) != output.get(name) for output in outputs):
            keep = f"merge it into {theirs}, which has an edit too, and then drop it"
        drop = f"install -Dm644 {theirs} {ours}" if (tree / name).exists() else f"rm {ours}"
        problems.append(f"{name}\n    to carry it over: {keep}\n    to drop it: {drop}")
    if problems:
        headline = (
            f"mlir/ is an output of `export`, and has a hand edit. Edit {tree.name}/ instead."
        )
        raise SeriesError("\n  ".join([headline, *problems]))
