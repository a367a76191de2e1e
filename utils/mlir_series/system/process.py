"""Running programs, reporting progress, and results that appear whole or not at all."""

import fcntl
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

Arg = str | Path

# Git sets these for its hooks. They would turn each of our git commands on that repository.
_CALLERS_REPOSITORY = re.compile(
    "GIT_(DIR|(IMPLICIT_)?WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|CONFIG|QUARANTINE_PATH|"
    "OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|GRAFT_FILE|SHALLOW_FILE|REPLACE_REF_BASE)"
)


class SeriesError(Exception):
    """A failure whose message tells the user the cause."""


def say(message: str) -> None:
    print(f"series: {message}", file=sys.stderr, flush=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]], figures: int = 0) -> None:
    """Print a Markdown table, row by row. The last `figures` columns align right."""
    rule = ["---"] * (len(columns) - figures) + ["--:"] * figures
    print(f"| {' | '.join(columns)} |\n|{'|'.join(rule)}|")
    for cells in rows:
        print(f"| {' | '.join(cells)} |", flush=True)
    print()


def compile_pattern(text: str, complaint: str = "is no regular expression") -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise SeriesError(f"{text} {complaint}: {error}") from None


def run(
    *command: Arg,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
    show: bool = False,
    failure: str | None = None,
) -> bytes:
    """Return the command's stdout or, with `show`, send its output to our stderr."""
    argv = [str(word) for word in command]
    inherited = {k: v for k, v in os.environ.items() if not _CALLERS_REPOSITORY.fullmatch(k)}
    environment = {**inherited, **(env or {})}
    if not shutil.which(argv[0], path=environment.get("PATH")):
        raise SeriesError(f"{argv[0]} is needed but was not found; install it and run again")
    done = subprocess.run(
        argv,
        cwd=cwd,
        env=environment,
        input=stdin,
        stdout=sys.stderr if show else subprocess.PIPE,
        stderr=None if show else subprocess.PIPE,
        check=False,
    )
    if done.returncode:
        headline = failure or f"`{shlex.join(argv)}` exited with {done.returncode}"
        detail = (done.stderr or done.stdout or b"").decode(errors="replace")
        raise SeriesError(f"{headline}\n{detail}".strip())
    return done.stdout or b""


def succeeds(*command: Arg, env: Mapping[str, str] | None = None, stdin: bytes = b"") -> bool:
    try:
        run(*command, env=env, stdin=stdin)
    except SeriesError:
        return False
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other runs out of the block while this one is in it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"waiting for another command, which holds {path}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def create_once(directory: Path, fill: Callable[[Path], None]) -> Path:
    """Create `directory` with `fill` unless it exists. An interrupted run leaves none."""
    if not directory.exists():
        workshop = directory.with_name(f"{directory.name}.partial")
        with locked(workshop / "lock"):
            if not directory.exists():
                partial = workshop / "result"
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                fill(partial)
                partial.rename(directory)
        shutil.rmtree(workshop, ignore_errors=True)
    return directory


def create_in_place(directory: Path, fill: Callable[[Path], None]) -> Path:
    """Like `create_once`, for content that cannot be renamed: a marker says it is whole."""
    marker = directory / "complete"
    if not marker.exists():
        with locked(directory.parent / "lock"):
            if not marker.exists():
                shutil.rmtree(directory, ignore_errors=True)
                fill(directory)
                marker.touch()
    return directory


def write_if_changed(path: Path, content: bytes) -> None:
    """Replace the file in one step, keeping its time stamp if it is right already."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)
