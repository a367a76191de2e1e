"""Debian's packages: installing tools, and unpacking others into the cache."""

import functools
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from .places import CACHE
from .process import Arg, SeriesError, create_once, locked, run, say

_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def available() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-query"))


def missing(packages: Sequence[str]) -> list[str]:
    listing = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n")
    installed = set(listing.decode().splitlines())
    return [name for name in packages if f"installed {name}" not in installed]


def _become_root() -> list[str] | None:
    """The prefix that runs a command as root without a prompt, if there is one."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "--non-interactive"]
    if shutil.which("sudo"):
        probe = subprocess.run([*sudo, "true"], capture_output=True, check=False)
        if probe.returncode == 0:
            return sudo
    return None


def install(packages: Sequence[str]) -> None:
    """Install those that are missing. Never removes a package."""
    if not available() or not (wanted := missing(packages)):
        return
    command = ["apt-get", "install", "--yes", "--no-remove", "--no-install-recommends", *wanted]
    prefix = _become_root()
    if prefix is None:
        raise SeriesError(
            "packages are missing and this user may not install them. Run:\n"
            f"  sudo apt-get update && sudo {shlex.join(command)}"
        )
    say(f"installing {' '.join(wanted)}")
    prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
    run(*prefix, "apt-get", "update", show=True, failure="apt could not update its package lists")
    run(*prefix, *command, show=True, failure=f"apt could not install {' '.join(wanted)}")


def with_source_entries(sources: str) -> str:
    """An apt sources file, in either format, with a deb-src entry for each deb entry."""
    sources = re.sub(r"(?mi)^Types:.*$", "Types: deb deb-src", sources)
    sources = re.sub(r"(?m)^[ \t]*deb-src[ \t].*$", "", sources)
    return re.sub(r"(?m)^[ \t]*deb([ \t].*)$", r"deb\1\ndeb-src\1", sources)


def _apt(home: Path, sources: Mapping[str, str]) -> list[str]:
    """An apt-get command with lists of its own, which leaves the system's alone."""
    parts = home / "sources.list.d"
    shutil.rmtree(parts, ignore_errors=True)
    parts.mkdir(parents=True)
    (home / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    for name, text in sources.items():
        (parts / name).write_text(text)
    settings = {
        "Dir::Etc::sourcelist": "-",
        "Dir::Etc::sourceparts": parts,
        "Dir::State::lists": home / "lists",
        "Dir::Cache": home,
        "Acquire::Retries": 3,
        "APT::Sandbox::User": "root",
    }
    command = ["apt-get", *(f"--option={key}={value}" for key, value in settings.items())]
    say("reading the package lists")
    # One unreachable third-party source fails the update; a download that needs it says so.
    subprocess.run([*command, "update", "-qq"], stdout=subprocess.DEVNULL, check=False)
    return command


@functools.cache
def _private_apt(suite: str | None) -> list[str]:
    """apt-get for the system's sources, or for the source packages of a suite on its mirror."""
    if suite is None:
        system = Path("/etc/apt")
        paths = [*system.glob("sources.list"), *system.glob("sources.list.d/*")]
        paths = [path for path in paths if path.suffix in (".list", ".sources")]
        return _apt(CACHE / "apt", {p.name: with_source_entries(p.read_text()) for p in paths})
    query = ["indextargets", "--format=$(REPO_URI)", "Label: Debian"]
    mirrors = run(*_private_apt(None), *query).decode().split()
    if not mirrors:
        raise SeriesError("this system's apt has no mirror of Debian")
    entry = f"deb-src [signed-by={_KEYRING}] {mirrors[0]} {suite} main\n"
    return _apt(CACHE / f"apt-{suite}", {"suite.list": entry})


def _download(what: str, directory: Path, *args: Arg, suite: str | None = None) -> None:
    with locked(CACHE / "apt.lock"):
        apt = _private_apt(suite)
        say(f"downloading {what}")
        failure = f"the download of {what} failed; run again to retry"
        run(*apt, *args, cwd=directory, show=True, failure=failure)


def download_source(package: str, suite: str | None, directory: Path) -> None:
    if not available():
        raise SeriesError("this system has no apt")
    command = ["source", "--download-only", package]
    _download(f"the source of {package}", directory, *command, suite=suite)


def unpack(name: str, packages: Sequence[str]) -> Path:
    """Unpack packages into the cache. libmlir-19 and libmlir-22 cannot both be installed."""

    def fill(directory: Path) -> None:
        _download(" ".join(packages), directory, "download", *packages)
        for archive in sorted(directory.glob("*.deb")):
            run("dpkg-deb", "--extract", archive, directory)
            archive.unlink()

    return create_once(CACHE / "packages" / name, fill)
