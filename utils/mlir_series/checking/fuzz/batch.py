"""Running an mlir-opt on many inputs in one process, since it takes longer to start than to run."""

import contextlib
import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

LIMIT_SECONDS = 30

_OPTIONS = (
    *("--mlir-disable-threading", "--mlir-print-assume-verified"),
    *("--mlir-print-ir-after-failure", "--mlir-print-ir-module-scope"),
)
# Naming the frames of a crash takes longer than many inputs do.
_ENVIRONMENT = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
_SPLIT = "// -----\n"
# This follows each input. The error about it shows, at once, that the input is done.
_MARK = "#fuzz.next"
_MARKED = re.compile(rf"^.*error: .*\n{_MARK}\n *\^\n".encode(), re.MULTILINE)


@dataclass(frozen=True)
class Job:
    pipeline: str
    source: str

    @property
    def option(self) -> str:
        return f"--pass-pipeline={self.pipeline}"

    def with_pipeline(self) -> str:
        settings = f'pipeline: "{self.pipeline}", disable_threading: true, verify_each: true'
        return f"{self.source}\n{{-# external_resources: {{mlir_reproducer: {{{settings}}}}} #-}}\n"


@dataclass(frozen=True)
class Outcome:
    status: int | None
    """None if time ran out."""
    output: str
    errors: str
    seconds: float


def call(command: Sequence[str | Path], text: str, limit: float = LIMIT_SECONDS) -> Outcome:
    start = time.perf_counter()
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            errors="replace",
            timeout=limit,
            check=False,
            env=_ENVIRONMENT,
        )
    except subprocess.TimeoutExpired:
        return Outcome(None, "", "", limit)
    return Outcome(done.returncode, done.stdout, done.stderr, time.perf_counter() - start)


def run(opt: Path, job: Job, limit: float = LIMIT_SECONDS) -> Outcome:
    return call([opt, job.option, *_OPTIONS], job.source, limit)


def _parts(errors: int) -> Iterator[tuple[str, float]]:
    """What each input writes to the file `errors`, and its time, until one does not end."""
    pending, start = b"", time.perf_counter()
    while select.select([errors], [], [], max(0, start + LIMIT_SECONDS - time.perf_counter()))[0]:
        if not (more := os.read(errors, 1 << 16)):
            return
        pending += more
        if f"\n{_MARK}\n".encode() in pending:
            *parts, pending = _MARKED.split(pending)
            for part in parts:
                yield part.decode(errors="replace"), time.perf_counter() - start
                start = time.perf_counter()


def _together(opt: Path, jobs: Sequence[Job]) -> tuple[list[Outcome], int]:
    """The outcomes of the first jobs, and how many ended. A crash loses the last output."""
    command = [str(opt), "--split-input-file", "--run-reproducer", *_OPTIONS]
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile() as sink:
        source.write(_SPLIT.join(f"{job.with_pipeline()}{_SPLIT}{_MARK}\n" for job in jobs))
        source.seek(0)
        with subprocess.Popen(
            command, stdin=source, stdout=sink, stderr=subprocess.PIPE, env=_ENVIRONMENT
        ) as tool:
            assert tool.stderr
            try:
                parts = list(_parts(tool.stderr.fileno()))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    tool.wait(1)
            finally:
                tool.kill()
        sink.seek(0)
        outputs = sink.read().decode(errors="replace").split(_SPLIT)[:-1:2]
    pairs = zip(outputs, parts, strict=False)
    return [Outcome(0 if output else 1, output, *part) for output, part in pairs], len(parts)


def run_all(opt: Path, jobs: Sequence[Job]) -> list[Outcome]:
    """The outcome of each job. One that ends the process is run again alone."""
    outcomes: list[Outcome] = []
    while rest := jobs[len(outcomes) :]:
        first, ended = _together(opt, rest) if len(rest) > 1 else ([], 0)
        outcomes += first + [run(opt, job) for job in rest[len(first) : ended + 1]]
    return outcomes
