"""The upstream base: a git repository in the cache, with one commit tagged `base`."""

import hashlib
import os
import re
from pathlib import Path

from . import debian
from .git import Repo
from .layout import CACHE, PIN
from .process import SeriesError, create_once, run, say


def _tarball() -> Path:
    def download(directory: Path) -> None:
        if not debian.available():
            raise SeriesError(
                "without apt the base cannot be downloaded; set LLVM_PROJECT to an "
                f"llvm-project checkout that has the tag {PIN.tag}"
            )
        debian.download_source(PIN.debian_source, directory)
        if not (directory / PIN.tarball).exists():
            raise SeriesError(
                f"wrong LLVM version: this system's {PIN.debian_source} is not {PIN.version}; "
                f"set LLVM_PROJECT to an llvm-project checkout that has the tag {PIN.tag}"
            )

    directory = create_once(CACHE / f"source-{PIN.version}", download)
    tarball = directory / PIN.tarball
    found = hashlib.sha256(tarball.read_bytes()).hexdigest()
    if found != PIN.sha256:
        for path in directory.iterdir():
            path.unlink()
        directory.rmdir()
        raise SeriesError(
            f"wrong checksum for {PIN.tarball}: SHA-256 is {found}, llvm/base.json pins "
            f"{PIN.sha256}. The download was deleted; run again to fetch it anew"
        )
    return tarball


def _unpack_checkout(checkout: Path, directory: Path) -> None:
    say(f"taking the base from {checkout}")
    archive = Repo(checkout).raw(
        "archive",
        PIN.tag,
        *PIN.paths,
        failure=f"LLVM_PROJECT ({checkout}) is not an llvm-project checkout with the tag "
        f"{PIN.tag}; `git fetch origin tag {PIN.tag}` there fetches it",
    )
    run("tar", "-x", "-C", directory, stdin=archive)


def _unpack_tarball(directory: Path) -> None:
    tarball = _tarball()
    say(f"unpacking LLVM {PIN.version}")
    members = [f"*/{path}" for path in PIN.paths]
    options = ["--strip-components=1", "--no-same-owner", "--wildcards"]
    run("tar", "-xf", tarball, "-C", directory, *options, "--no-wildcards-match-slash", *members)


def version_of(tree: Path) -> str:
    text = (tree / "cmake" / "Modules" / "LLVMVersion.cmake").read_text()
    return ".".join(re.findall(r"set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\)", text))


def _check_version(directory: Path) -> None:
    found = version_of(directory)
    if found != PIN.version:
        raise SeriesError(f"wrong LLVM version: the source is {found}, not {PIN.version}")


def repository() -> Repo:
    def fill(directory: Path) -> None:
        if checkout := os.environ.get("LLVM_PROJECT"):
            _unpack_checkout(Path(checkout).resolve(), directory)
        else:
            _unpack_tarball(directory)
        _check_version(directory)
        repo = Repo(directory)
        repo("init", "--quiet", "--initial-branch=series")
        repo("add", "--all", "--force")
        repo("-c", "gc.auto=0", "commit", "--quiet", f"--message=LLVM {PIN.version}")
        repo("tag", "base")
        repo("gc", "--quiet")

    return Repo(create_once(CACHE / f"base-{PIN.version}", fill))
