"""tensor.pad: a border of one element around a square matrix of f32."""

import random
import struct
from collections.abc import Iterator

from .kernels import Array, Case
from .native import Pipeline


def _case(size: int, static: bool) -> Case:
    data = random.Random(size).randbytes(size * size * 4)
    border = struct.pack("f", 1.5)
    rows = [data[i : i + size * 4] for i in range(0, len(data), size * 4)]
    edge = border * (size + 2)
    expected = edge + b"".join(border + row + border for row in rows) + edge

    inner, outer = (size, size + 2) if static else ("?", "?")
    source, result = f"tensor<{inner}x{inner}xf32>", f"tensor<{outer}x{outer}xf32>"
    sizes = (f"ROWS={size}", f"COLUMNS={size}") if static else ()
    return Case(
        group=f"pad, {'static' if static else 'dynamic'}",
        name=f"{size}x{size}",
        target=1.5,
        mlir=f"""
        func.func @kernel(%source: {source}) -> {result} attributes {{llvm.emit_c_interface}} {{
          %border = arith.constant 1.5 : f32
          %0 = tensor.pad %source low[1, 1] high[1, 1] {{
          ^bb0(%i: index, %j: index):
            tensor.yield %border : f32
          }} : {source} to {result}
          return %0 : {result}
        }}""",
        pipeline=Pipeline(),
        c_source="pad.c",
        c_macros=("BORDER=1", *sizes),
        arguments=[Array((size, size), data)],
        expected=Array((size + 2, size + 2), expected),
        allocates=True,
    )


def cases() -> Iterator[Case]:
    for static in (True, False):
        for size in (14, 62, 254, 1022):
            yield _case(size, static)
