"""Precompiled core headers, which halve the time that the proof spends on a unit."""

import threading
from collections.abc import Collection
from itertools import takewhile
from pathlib import Path

from .unit import Unit

# A unit gets those up to the first that it does not include itself.
_HEADERS = [
    "mlir/IR/OpImplementation.h",
    "mlir/IR/Builders.h",
    "mlir/IR/PatternMatch.h",
    "mlir/Dialect/Arith/IR/Arith.h",
    "mlir/Pass/Pass.h",
    "mlir/Transforms/DialectConversion.h",
]


class Prefixes:
    """Precompiles headers into `directory` on first use, for each tree and set of flags."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._built: dict[tuple[str, ...], Path] = {}
        self._lock = threading.Lock()

    def code_digest(self, includes: Collection[str], unit: Unit) -> str:
        """The digest of the code of `unit`, which reads the files `includes`."""
        headers = list(takewhile(lambda h: f"<tree>/mlir/include/{h}" in includes, _HEADERS))
        if not headers:
            return unit.code_digest()
        flags = (flag for flag in unit.flags if not flag.startswith(("-I", "-W")))
        key = (unit.build, *flags, *headers)
        with self._lock:
            if key not in self._built:
                source = self._directory / f"{len(self._built)}.h"
                source.write_text("".join(f'#include "{header}"\n' for header in headers))
                output = source.with_suffix(".pch")
                options = ["-c", "-xc++-header", "-fpch-instantiate-templates"]
                unit.compile_as_stock(*options, str(source), "-o", str(output))
                self._built[key] = output
        return unit.code_digest("-include-pch", str(self._built[key]))
