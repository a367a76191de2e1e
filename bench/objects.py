"""Timing the whole way from MLIR text to an object file."""

import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from mlir_series.system.process import run

from . import native

_ROUNDS = 3


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    target: float
    """The most that our time should be, as a multiple of each stock build's."""
    mlir: str
    pipeline: native.Pipeline


def measure(case: Case, clang: Path, mlir: native.Mlir) -> tuple[float, int]:
    """The seconds that it takes, and the bytes of the object file."""
    samples: list[float] = []
    # A run of seconds is steady enough as it is.
    while len(samples) < _ROUNDS and sum(samples) < 5:
        start = time.perf_counter()
        llvm_ir = native.to_llvm_ir(mlir, case.mlir, case.pipeline)
        code = run(clang, *native.OPTIONS, "-c", "-x", "ir", "-", "-o", "-", stdin=llvm_ir)
        samples.append(time.perf_counter() - start)
    return statistics.median(samples), len(code)
