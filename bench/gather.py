"""tensor.gather and tensor.scatter on a table of f32: whole rows, and single elements."""

import random
import struct
from collections.abc import Iterator

from .kernels import Array, Case
from .native import Pipeline

_ROWS, _COUNT = 4096, 1024


def _case(scatters: bool, columns: int, by_element: bool, static: bool) -> Case:
    rng = random.Random(columns)
    table = bytearray(rng.randbytes(_ROWS * columns * 4))
    width = 4 if by_element else 4 * columns
    slots = rng.sample(range(len(table) // width), _COUNT)
    coordinates = [divmod(slot, columns) if by_element else (slot,) for slot in slots]
    flat = [x for coordinate in coordinates for x in coordinate]
    ids = Array((_COUNT, len(coordinates[0])), struct.pack(f"{len(flat)}i", *flat))
    packed_shape = (_COUNT,) if by_element else (_COUNT, columns)
    arguments = [Array((_ROWS, columns), bytes(table)), ids]

    rows, count, length = (_ROWS, _COUNT, columns) if static else "???"
    table_type, ids_type = f"tensor<{rows}x{length}xf32>", f"tensor<{count}x{ids.shape[1]}xi32>"
    packed_type = f"tensor<{count}xf32>" if by_element else f"tensor<{count}x{length}xf32>"
    dims = list(range(ids.shape[1]))
    parameters = f"%table: {table_type}, %ids: {ids_type}"
    if scatters:
        updates = rng.randbytes(_COUNT * width)
        for i, slot in enumerate(slots):
            table[slot * width : (slot + 1) * width] = updates[i * width : (i + 1) * width]
        arguments.append(Array(packed_shape, updates))
        expected, result = Array((_ROWS, columns), bytes(table)), table_type
        parameters += f", %updates: {packed_type}"
        op = f"scatter %updates into %table[%ids] scatter_dims({dims}) unique : ({packed_type}, "
    else:
        data = b"".join(table[slot * width : (slot + 1) * width] for slot in slots)
        expected, result = Array(packed_shape, data), packed_type
        op = f"gather %table[%ids] gather_dims({dims}) : ("
    return Case(
        group=f"tensor.{'scatter' if scatters else 'gather'}, {'static' if static else 'dynamic'}",
        name="single elements" if by_element else f"rows of {columns}",
        target=1.25,
        mlir=f"""
        func.func @kernel({parameters}) -> {result} attributes {{llvm.emit_c_interface}} {{
          %0 = tensor.{op}{table_type}, {ids_type}) -> {result}
          return %0 : {result}
        }}""",
        pipeline=Pipeline(gather_scatter=True),
        c_source="gather.c",
        c_macros=(
            f"SCATTERS={int(scatters)}",
            f"BY_ELEMENT={int(by_element)}",
            *((f"COUNT={_COUNT}", f"COLUMNS={columns}") if static else ()),
        ),
        arguments=arguments,
        expected=expected,
        allocates=not scatters,
    )


def cases() -> Iterator[Case]:
    for scatters in (False, True):
        for static in (True, False):
            yield _case(scatters, 16, True, static)
            for columns in (4, 64, 512):
                yield _case(scatters, columns, False, static)
