"""tosa.scatter: 4 batches of 64 rows, written to random places among 256."""

import random
import struct
from collections.abc import Iterator

from .kernels import Array, Case
from .native import Pipeline

_N, _K, _W = 4, 256, 64
_ELEMENTS = {"f32": ("float", 4), "f16": ("_Float16", 2), "i8": ("int8_t", 1)}


def _case(
    group: str, target: float, element: str, c: int, static: bool, pipeline: Pipeline
) -> Case:
    c_type, width = _ELEMENTS[element]
    rng = random.Random(c)
    row = c * width
    values, rows = rng.randbytes(_N * _K * row), rng.randbytes(_N * _W * row)
    indices = [index for _ in range(_N) for index in rng.sample(range(_K), _W)]
    expected = bytearray(values)
    for position, index in enumerate(indices):
        start = (position // _W * _K + index) * row
        expected[start : start + row] = rows[position * row : (position + 1) * row]

    n, k, w, columns = (_N, _K, _W, c) if static else ("?",) * 4
    values_type = f"tensor<{n}x{k}x{columns}x{element}>"
    indices_type = f"tensor<{n}x{w}xi32>"
    rows_type = f"tensor<{n}x{w}x{columns}x{element}>"
    sizes = (f"N={_N}", f"K={_K}", f"W={_W}", f"C={c}") if static else ()
    return Case(
        group=f"scatter, {group}",
        name=f"rows of {c}",
        target=target,
        mlir=f"""
        func.func @kernel(%values: {values_type}, %indices: {indices_type}, %rows: {rows_type})
            -> {values_type} attributes {{llvm.emit_c_interface}} {{
          %0 = tosa.scatter %values, %indices, %rows
              : ({values_type}, {indices_type}, {rows_type}) -> {values_type}
          return %0 : {values_type}
        }}""",
        pipeline=pipeline,
        c_source="scatter.c",
        c_macros=(f"ELEMENT={c_type}", *sizes),
        arguments=[
            Array((_N, _K, c), values),
            Array((_N, _W), struct.pack(f"{len(indices)}i", *indices)),
            Array((_N, _W, c), rows),
        ],
        expected=Array((_N, _K, c), bytes(expected)),
        allocates=False,
    )


def cases() -> Iterator[Case]:
    for element in _ELEMENTS:
        for c in (1, 2, 3, 4, 8, 16, 17, 32, 64, 100, 256, 1024):
            yield _case(f"dynamic, {element}", 1.25, element, c, False, Pipeline())
    for group, target, pipeline in (
        ("static, no -canonicalize", 1.25, Pipeline(canonicalize=False)),
        ("static, default layout", 1.5, Pipeline(identity_layout=False)),
        ("static, canonicalized", 1.25, Pipeline()),
    ):
        for c in (1, 2, 4, 16, 64, 256, 1024):
            yield _case(group, target, "f32", c, True, pipeline)
