"""Hundreds of strided copies in one function, from MLIR text to an object file."""

from collections.abc import Iterator

from .native import Pipeline
from .objects import Case

_COUNT = 300
_TARGET = 1.2


def _function(dynamic: bool) -> str:
    """Each copy has sizes of its own or, if they are `dynamic`, an offset."""
    whole, lines = "memref<?x?xf32>", []
    for i in range(_COUNT):
        rows, columns = ("%m", "%n") if dynamic else (2 + i % 7, 3 + i // 7)
        shape = "?x?" if dynamic else f"{rows}x{columns}"
        part = f"memref<{shape}xf32, strided<[?, 1], offset: ?>>"
        lines += [
            f"%{name}{i} = memref.subview %{name}[{i + 1}, 0] [{rows}, {columns}] [1, 1]"
            f" : {whole} to {part}"
            for name in "ab"
        ]
        lines.append(f"memref.copy %a{i}, %b{i} : {part} to {part}")
    arguments = f"%a: {whole}, %b: {whole}, %m: index, %n: index"
    return "\n".join([f"func.func @kernel({arguments}) {{", *lines, "return", "}"])


def cases() -> Iterator[Case]:
    for dynamic in (False, True):
        name = f"{_COUNT}, {'dynamic' if dynamic else 'static'} sizes"
        yield Case("compiling strided copies", name, _TARGET, _function(dynamic), Pipeline())
