"""Timing the whole way from MLIR text to an object file."""

import os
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
    target: int
    """How many times faster than the stock builds ours should be."""
    mlir: str
    pipeline: native.Pipeline


def seconds(case: Case, clang: Path, mlir: native.Mlir) -> float:
    samples: list[float] = []
    # A run of seconds is steady enough as it is.
    while len(samples) < _ROUNDS and sum(samples) < 5:
        start = time.perf_counter()
        llvm_ir = native.to_llvm_ir(mlir, case.mlir, case.pipeline)
        run(clang, *native.OPTIONS, "-c", "-x", "ir", "-", "-o", os.devnull, stdin=llvm_ir)
        samples.append(time.perf_counter() - start)
    return statistics.median(samples)
