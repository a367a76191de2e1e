"""Timing native kernels against C, interleaved, with their outputs checked."""

import ctypes
import math
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mlir_series.system.process import SeriesError

from . import native

_ROUNDS = 21
_SECONDS_PER_SAMPLE = 0.004


@dataclass(frozen=True)
class Array:
    shape: Sequence[int]
    data: bytes


@dataclass(frozen=True)
class Case:
    """One function, `kernel`, in MLIR and in C."""

    group: str
    name: str
    target: float
    mlir: str
    pipeline: native.Pipeline
    c_source: str
    c_macros: tuple[str, ...]
    arguments: Sequence[Array]
    expected: Array
    allocates: bool
    batches: int = 1
    """How many versions of the second argument its data holds. Each call takes the next."""
    by_hand: str | None = None
    """MLIR that stands in for the C version."""


class _Buffers:
    """The arguments and the result. All contenders share them, and so their alignment."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._storage = [ctypes.create_string_buffer(len(a.data) + 64) for a in case.arguments]
        self._starts = [-(-ctypes.addressof(block) // 64) * 64 for block in self._storage]
        self._descriptors = []
        for array, start in zip(case.arguments, self._starts, strict=True):
            strides = [math.prod(array.shape[i + 1 :]) for i in range(len(array.shape))]
            fields = [start, start, 0, *array.shape, *strides]
            self._descriptors.append((ctypes.c_int64 * len(fields))(*fields))
        self._batch = ctypes.c_int64()
        self._result = (ctypes.c_int64 * (3 + 2 * len(case.expected.shape)))()

    def seconds_per_call(self, library: ctypes.CDLL, times: int) -> float:
        arguments = [*self._descriptors, None, None][:3]
        case, count = self._case, ctypes.c_int64(times)
        start = time.perf_counter()
        if case.batches == 1:
            library.repeat(count, case.allocates, self._result, *arguments)
        else:
            size = len(case.arguments[1].data) // case.batches
            batches = (ctypes.byref(self._batch), case.batches, size)
            library.repeat_batches(count, case.allocates, *batches, self._result, *arguments)
        return (time.perf_counter() - start) / times

    def check(self, name: str, library: ctypes.CDLL) -> None:
        expected = self._case.expected
        for array, start in zip(self._case.arguments, self._starts, strict=True):
            ctypes.memmove(start, array.data, len(array.data))
        if self._case.allocates and self._result[1]:
            # The allocator may hand back this block, with the right answer still in it.
            ctypes.memset(self._result[1], 0, len(expected.data))
        self._batch.value = 0
        self.seconds_per_call(library, 1)
        _, data, offset, *layout = self._result
        if (
            offset
            or layout[: len(expected.shape)] != list(expected.shape)
            or ctypes.string_at(data, len(expected.data)) != expected.data
        ):
            raise SeriesError(f"{name} gives a wrong result: {self._case.group}, {self._case.name}")


def measure(
    case: Case, clang: Path, builds: Sequence[native.Mlir]
) -> tuple[float, dict[str, float]]:
    """Return C's seconds per call and, for each build that can, its time as a multiple of C's."""
    builds = list(filter(case.pipeline.runs_on, builds))
    libraries = {
        "C": native.from_mlir(clang, builds[0], case.by_hand, case.pipeline)
        if case.by_hand
        else native.from_c(clang, case.c_source, case.c_macros)
    }
    for mlir in builds:
        libraries[mlir.name] = native.from_mlir(clang, mlir, case.mlir, case.pipeline)
    buffers = _Buffers(case)
    repeats = {}
    for name, library in libraries.items():
        buffers.check(name, library)
        repeats[name] = math.ceil(_SECONDS_PER_SAMPLE / buffers.seconds_per_call(library, 10))
    rounds = [
        {name: buffers.seconds_per_call(lib, repeats[name]) for name, lib in libraries.items()}
        for _ in range(_ROUNDS)
    ]
    ratios = {m.name: statistics.median(r[m.name] / r["C"] for r in rounds) for m in builds}
    return statistics.median(r["C"] for r in rounds), ratios
