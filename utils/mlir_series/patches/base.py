"""The upstream base: a git repository in the cache, with one commit tagged `base`."""

import hashlib
import os
import re
import shutil
from pathlib import Path

from ..line import Line
from ..system import debian
from ..system.git import Repo
from ..system.places import CACHE, ROOT
from ..system.process import SeriesError, create_once, run, say


def _wrong_checksum(line: Line, tarball: Path) -> str | None:
    found = hashlib.sha256(tarball.read_bytes()).hexdigest()
    if found == line.sha256:
        return None
    return (
        f"wrong checksum for {tarball.name}: SHA-256 is {found}, and "
        f"{line.pin.relative_to(ROOT)} pins {line.sha256}"
    )


def _download(line: Line, directory: Path) -> None:
    others = (
        f"Or set LLVM_PROJECT to an llvm-project checkout that has the tag {line.tag}, or "
        f"LLVM_TARBALL to a copy of Debian's {line.tarball}"
    )
    try:
        debian.download_source(line.debian_source, line.debian_suite, directory)
    except SeriesError as error:
        raise SeriesError(f"the base cannot be downloaded: {error}. {others}") from None
    if not (directory / line.tarball).exists():
        raise SeriesError(
            f"wrong LLVM version: Debian's {line.debian_source} is not {line.version}. {others}"
        )


def _tarball(line: Line) -> Path:
    if name := os.environ.get("LLVM_TARBALL"):
        if problem := _wrong_checksum(line, Path(name)):
            raise SeriesError(f"{problem}. LLVM_TARBALL must be Debian's {line.tarball}")
        return Path(name).resolve()
    directory = create_once(CACHE / f"source-{line.version}", lambda d: _download(line, d))
    if problem := _wrong_checksum(line, directory / line.tarball):
        shutil.rmtree(directory)
        raise SeriesError(f"{problem}. The download was deleted; run again to fetch it anew")
    return directory / line.tarball


def _unpack_checkout(line: Line, checkout: Path, directory: Path) -> None:
    say(f"taking the base from {checkout}")
    archive = Repo(checkout).raw(
        "archive",
        line.tag,
        *line.paths,
        failure=f"LLVM_PROJECT ({checkout}) is not an llvm-project checkout with the tag "
        f"{line.tag}; `git fetch origin tag {line.tag}` there fetches it",
    )
    run("tar", "-x", "-C", directory, stdin=archive)


def _unpack_tarball(line: Line, directory: Path) -> None:
    tarball = _tarball(line)
    say(f"unpacking LLVM {line.version}")
    members = [f"*/{path}" for path in line.paths]
    options = ["--strip-components=1", "--no-same-owner", "--wildcards"]
    run("tar", "-xf", tarball, "-C", directory, *options, "--no-wildcards-match-slash", *members)


def version_of(tree: Path) -> str:
    text = (tree / "cmake" / "Modules" / "LLVMVersion.cmake").read_text()
    return ".".join(re.findall(r"set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\)", text))


def repository(line: Line) -> Repo:
    def fill(directory: Path) -> None:
        checkout = os.environ.get("LLVM_PROJECT")
        if checkout and not os.environ.get("LLVM_TARBALL"):
            _unpack_checkout(line, Path(checkout).resolve(), directory)
        else:
            _unpack_tarball(line, directory)
        if (found := version_of(directory)) != line.version:
            raise SeriesError(f"wrong LLVM version: the source is {found}, not {line.version}")
        repo = Repo(directory)
        repo("init", "--quiet", "--initial-branch=series")
        repo("add", "--all", "--force")
        repo("-c", "gc.auto=0", "commit", "--quiet", f"--message=LLVM {line.version}")
        repo("tag", "base")
        repo("gc", "--quiet")

    return Repo(create_once(CACHE / f"base-{line.version}", fill))
