"""Precompiled headers, without which the proof spends most of its time parsing the same ones."""

import threading
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path

from .unit import Unit

# A unit gets those that it includes itself. The commonest come first, so that units share most.
_HEADERS = [
    "IR/OpImplementation.h",
    "IR/Builders.h",
    "IR/PatternMatch.h",
    "Dialect/Arith/IR/Arith.h",
    "Dialect/MemRef/IR/MemRef.h",
    "Dialect/Vector/IR/VectorOps.h",
    "Dialect/Tensor/IR/Tensor.h",
    "Dialect/SCF/IR/SCF.h",
    "Dialect/Linalg/IR/Linalg.h",
    "Dialect/Affine/IR/AffineOps.h",
    "Dialect/Bufferization/IR/Bufferization.h",
    "Dialect/Linalg/Transforms/Transforms.h",
    "Dialect/Vector/Transforms/VectorRewritePatterns.h",
    "Dialect/LLVMIR/LLVMDialect.h",
    "Dialect/GPU/IR/GPUDialect.h",
    "Dialect/SPIRV/IR/SPIRVOps.h",
    "Transforms/DialectConversion.h",
    "Pass/Pass.h",
]
_MIN_USERS = 3
"""A list of headers that fewer units begin with is not worth precompiling."""

Headers = tuple[str, ...]


def _beginnings(includes: Collection[str]) -> list[Headers]:
    headers = tuple(h for h in _HEADERS if f"<tree>/mlir/include/mlir/{h}" in includes)
    return [headers[: n + 1] for n in range(len(headers))]


class Prefixes:
    """Precompiles headers into `directory` on first use, for each tree and set of flags.

    Each file adds one header to the file of the list before it.
    """

    def __init__(self, directory: Path, includes_of_units: Iterable[Collection[str]]) -> None:
        self._directory = directory
        self._users = Counter(b for includes in includes_of_units for b in _beginnings(includes))
        self._files: dict[tuple[str, ...], tuple[Path, threading.Lock]] = {}
        self._lock = threading.Lock()

    def _precompile(self, unit: Unit, headers: Headers, before: list[str]) -> Path:
        flags = (flag for flag in unit.flags if not flag.startswith(("-I", "-W")))
        with self._lock:
            fresh = self._directory / f"{len(self._files)}.h", threading.Lock()
            source, lock = self._files.setdefault((unit.build, *flags, *headers), fresh)
        output = source.with_suffix(".pch")
        with lock:
            if not output.exists():
                source.write_text(f'#include "mlir/{headers[-1]}"\n')
                options = ["-c", "-xc++-header", "-fpch-instantiate-templates", *before]
                unit.compile_as_stock(*options, str(source), "-o", str(output))
        return output

    def code_digest(self, includes: Collection[str], unit: Unit) -> str:
        """The digest of the code of `unit`, which reads the files `includes`."""
        options: list[str] = []
        for headers in _beginnings(includes):
            if self._users[headers] >= _MIN_USERS:
                options = ["-include-pch", str(self._precompile(unit, headers, options))]
        return unit.code_digest(*options)
