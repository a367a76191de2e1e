"""Timing mlir-opt itself against the stock builds, interleaved, with its output checked."""

import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mlir_series.system.process import Arg

from .native import Mlir

LIMIT_SECONDS = 8
_TIMED_OUT = 124
_ROUNDS = 7
_QUIET = ("--mlir-disable-threading", "--mlir-print-op-on-diagnostic=0")


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    mlir: str
    option: str
    expected: str
    """A regular expression that the diagnostics and the output, together, must match."""
    stock_option: str | None = None
    """What a user of stock MLIR would run, if that differs."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    megabytes: float
    fault: str | None = None


def _sample(tool: Path, source: Path, options: Sequence[str], expected: str) -> Sample:
    output, memory = source.with_name("output"), source.with_name("memory")
    # The peak memory of our own child would include what it inherits from this process.
    command: list[Arg] = ["time", "--quiet", "--format=%M", f"--output={memory}"]
    command += ["timeout", str(LIMIT_SECONDS), tool, source, *_QUIET, *options]
    with output.open("w") as file:
        start = time.perf_counter()
        status = subprocess.run(command, stdout=file, stderr=file, check=False).returncode
        seconds = time.perf_counter() - start
    fault = None
    if status == _TIMED_OUT:
        fault = f"over {LIMIT_SECONDS} s"
    elif status > _TIMED_OUT:
        fault = "crashes"
    elif status or not re.search(expected, output.read_text(), re.DOTALL):
        fault = "no answer"
    return Sample(seconds, int(memory.read_text()) / 1024, fault)


def measure(case: Case, builds: Sequence[Mlir]) -> list[Sample]:
    """Return the median for the first build with no pass, then for each build with the pass."""
    with tempfile.TemporaryDirectory(prefix="series-bench-") as directory:
        source = Path(directory, "input.mlir")
        source.write_text(case.mlir)
        runs: list[tuple[Path, list[str], str]] = [(builds[0].opt, [], "")]
        for mlir in builds:
            option = case.option if mlir is builds[0] else case.stock_option or case.option
            runs.append((mlir.opt, [option], case.expected))
        samples: list[list[Sample]] = [[] for _ in runs]
        for _ in range(_ROUNDS):
            for (tool, options, expected), taken in zip(runs, samples, strict=True):
                # A run of seconds is steady enough as it is.
                if sum(sample.seconds for sample in taken) < 3:
                    taken.append(_sample(tool, source, options, expected))
    return [
        Sample(
            statistics.median(sample.seconds for sample in taken),
            statistics.median(sample.megabytes for sample in taken),
            next((sample.fault for sample in taken if sample.fault), None),
        )
        for taken in samples
    ]
