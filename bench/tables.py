"""Rows of a table through examples/model-to-llvm.args: moved, summed, or used as weights."""

import random
import struct
from collections.abc import Callable
from functools import partial

from .kernels import Array, Case
from .native import Pipeline

_MODEL = Pipeline(model=True)
_COUNT, _BAG = 8192, 32
_ELEMENTS = {"f32": 4, "f16": 2, "i8": 1, "!quant.uniform<i8:f32, 0.05:-3>": 1}
_CACHED, _GIGABYTE = 1 << 20, 1 << 30


def _table(rows: int, row_bytes: int) -> bytes:
    """A prime number of random rows, over and over. No byte makes a float a NaN."""
    block = bytes(byte & 0xBF for byte in random.Random(0).randbytes(1021 * row_bytes))
    return (block * (rows // 1021 + 1))[: rows * row_bytes]


def _indices(rows: int, batches: int) -> tuple[list[int], Array]:
    """The first batch of indices, and all of them. None occurs twice in one."""
    rng = random.Random(1)
    ids = [i for _ in range(batches) for i in rng.sample(range(rows), min(rows, _COUNT))]
    count = len(ids) // batches
    return ids[:count], Array((1, count), struct.pack(f"{len(ids)}i", *ids))


def _kernel(parameters: str, result: str, body: str) -> str:
    return f"""
      func.func @kernel({parameters}) -> {result} attributes {{llvm.emit_c_interface}} {{
        {body}
        return %result : {result}
      }}"""


def _move(
    group: str, name: str, element: str, columns: int, table_bytes: int, scatters: bool, ahead: int
) -> Case:
    width = columns * _ELEMENTS[element]
    rows = table_bytes // width
    # A large table must not be read from the cache, so each call gets other indices.
    batches = 256 if table_bytes == _GIGABYTE else 1
    table = _table(rows, width)
    ids, indices = _indices(rows, batches)
    whole, at = f"tensor<1x{rows}x{columns}x{element}>", f"tensor<1x{len(ids)}xi32>"
    packed = f"tensor<1x{len(ids)}x{columns}x{element}>"
    arguments = [Array((1, rows, columns), table), indices]
    if scatters:
        updates, updated = _table(len(ids), width)[::-1], bytearray(table)
        for i, row in enumerate(ids):
            updated[row * width : (row + 1) * width] = updates[i * width : (i + 1) * width]
        arguments.append(Array((1, len(ids), columns), updates))
        expected = Array((1, rows, columns), bytes(updated))
        body = f"%result = tosa.scatter %table, %at, %new : ({whole}, {at}, {packed}) -> {whole}"
        mlir = _kernel(f"%table: {whole}, %at: {at}, %new: {packed}", whole, body)
    else:
        data = b"".join(table[row * width : (row + 1) * width] for row in ids)
        expected = Array((1, len(ids), columns), data)
        body = f"%result = tosa.gather %table, %at : ({whole}, {at}) -> {packed}"
        mlir = _kernel(f"%table: {whole}, %at: {at}", packed, body)
    macros = (f"ROW_BYTES={width}", f"COUNT={len(ids)}", f"SCATTERS={scatters:d}", f"AHEAD={ahead}")
    target = 0.7 if batches > 1 and not ahead else 1.1
    return Case(
        group, name, target, mlir, _MODEL, "tables.c", macros, arguments, expected, not scatters,
        batches=batches,
    )  # fmt: skip


def _bag(group: str, name: str) -> Case:
    rows, columns, bags = 1_000_000, 64, _COUNT // _BAG
    table = _table(rows, columns)
    ids, indices = _indices(rows, 1)
    values = [struct.unpack_from(f"{columns}b", table, row * columns) for row in ids]
    sums = [
        sum(column)
        for bag in range(bags)
        for column in zip(*values[bag * _BAG : (bag + 1) * _BAG], strict=True)
    ]
    whole, at = f"tensor<1x{rows}x{columns}xi8>", f"tensor<1x{_COUNT}xi32>"
    flat, grouped = f"tensor<1x{_COUNT}x{columns}xi8>", f"tensor<{bags}x{_BAG}x{columns}x"
    result = f"tensor<{bags}x1x{columns}xf32>"
    body = f"""%rows = tosa.gather %table, %at : ({whole}, {at}) -> {flat}
      %shape = tosa.const_shape {{values = dense<{[bags, _BAG, columns]}> : tensor<3xindex>}}
          : () -> !tosa.shape<3>
      %bags = tosa.reshape %rows, %shape : ({flat}, !tosa.shape<3>) -> {grouped}i8>
      %floats = tosa.cast %bags : ({grouped}i8>) -> {grouped}f32>
      %result = tosa.reduce_sum %floats {{axis = 1 : i32}} : ({grouped}f32>) -> {result}"""
    return Case(
        group,
        name,
        1.1,
        _kernel(f"%table: {whole}, %at: {at}", result, body),
        _MODEL,
        "tables.c",
        (f"ROW_BYTES={columns}", f"COUNT={_COUNT}", f"BAG={_BAG}"),
        [Array((1, rows, columns), table), indices],
        Array((bags, 1, columns), struct.pack(f"{len(sums)}f", *sums)),
        allocates=True,
    )


def _experts(group: str, name: str) -> Case:
    size, chosen = 1024, (5, 2)
    weights, out = f"tensor<8x{size}x{size}xf32>", f"tensor<2x{size}xf32>"

    def product(batch: int, x: str, matrices: str, init: str) -> str:
        vector = f"tensor<{batch}x{size}xf32>"
        return f"""linalg.batch_vecmat ins({x}, {matrices}
            : {vector}, tensor<{batch}x{size}x{size}xf32>) outs({init} : {vector}) -> {vector}"""

    def kernel(body: str) -> str:
        return _kernel(
            f"%weights: {weights}, %chosen: tensor<2x1xi32>, %x: {out}",
            out,
            f"""%zero = arith.constant 0.0 : f32
            %empty = tensor.empty() : {out}
            %init = linalg.fill ins(%zero : f32) outs(%empty : {out}) -> {out}
            {body}""",
        )

    gathered = f"""%matrices = tensor.gather %weights[%chosen] gather_dims([0])
          : ({weights}, tensor<2x1xi32>) -> tensor<2x{size}x{size}xf32>
      %result = {product(2, "%x", "%matrices", "%init")}"""
    row, vector = f"[%i, 0] [1, {size}] [1, 1]", f"tensor<1x{size}xf32>"
    by_hand = f"""%c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %result = scf.for %i = %c0 to %c2 step %c1 iter_args(%sums = %init) -> {out} {{
        %id = tensor.extract %chosen[%i, %c0] : tensor<2x1xi32>
        %expert = arith.index_cast %id : i32 to index
        %matrix = tensor.extract_slice %weights[%expert, 0, 0] [1, {size}, {size}] [1, 1, 1]
            : {weights} to tensor<1x{size}x{size}xf32>
        %xi = tensor.extract_slice %x{row} : {out} to {vector}
        %sum = tensor.extract_slice %sums{row} : {out} to {vector}
        %y = {product(1, "%xi", "%matrix", "%sum")}
        %next = tensor.insert_slice %y into %sums{row} : {vector} into {out}
        scf.yield %next : {out}
      }}"""

    def floats(values: list[int]) -> bytes:
        return struct.pack(f"{len(values)}f", *values)

    # Each expert has one row, over and over.
    rows = [[(expert + j) % 7 for j in range(size)] for expert in range(8)]
    xs = [[(i + k) % 3 for k in range(size)] for i in range(2)]
    products = [sum(x) * w for x, expert in zip(xs, chosen, strict=True) for w in rows[expert]]
    arguments = [
        Array((8, size, size), b"".join(floats(values) * size for values in rows)),
        Array((2, 1), struct.pack("2i", *chosen)),
        Array((2, size), floats(xs[0] + xs[1])),
    ]
    expected = Array((2, size), floats(products))
    return Case(
        group, name, 1.1, kernel(gathered), _MODEL, "", (), arguments, expected, allocates=True,
        by_hand=kernel(by_hand),
    )  # fmt: skip


def cases(wanted: Callable[[str], object]) -> list[Callable[[], Case]]:
    """Makers of the cases whose group and name are wanted, as all would not fit in memory."""
    makers: list[tuple[str, str, Callable[[str, str], Case]]] = []
    for element in _ELEMENTS:
        kind = "quantized" if "quant" in element else element
        for columns in (16, 64, 512):
            move = partial(
                _move,
                element=element,
                columns=columns,
                table_bytes=_CACHED,
                scatters=False,
                ahead=0,
            )
            makers.append((f"tosa.gather, {kind}", f"rows of {columns}", move))
    for scatters, verb in enumerate(("gather", "scatter")):
        for ahead, peer in ((0, "plain C"), (16, "C that prefetches")):
            for width in (64, 256):
                move = partial(
                    _move,
                    element="i8",
                    columns=width,
                    table_bytes=_GIGABYTE,
                    scatters=bool(scatters),
                    ahead=ahead,
                )
                makers.append((f"table of 1 GB, {verb}, {peer}", f"rows of {width} bytes", move))
    makers.append(("embedding bag", f"bags of {_BAG}", _bag))
    makers.append(("experts, against MLIR by hand", "2 of 8", _experts))
    return [partial(make, *names) for *names, make in makers if wanted(", ".join(names))]
