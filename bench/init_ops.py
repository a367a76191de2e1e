"""tensor.generate and tensor.from_elements, by way of their memref counterparts."""

import struct
from collections.abc import Iterable, Iterator

from . import objects
from .kernels import Array, Case
from .native import Pipeline

_PIPELINE = Pipeline(init_ops=True)
_X = 5


def _i32(values: Iterable[int]) -> bytes:
    return b"".join(struct.pack("i", value) for value in values)


def _function(parameters: str, result: str, body: str) -> str:
    return f"""
    func.func @kernel(%seed: tensor<2xi32>{parameters}) -> {result}
        attributes {{llvm.emit_c_interface}} {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %x = tensor.extract %seed[%c0] : tensor<2xi32>
      {body}
      return %result : {result}
    }}"""


def _generate(size: int, static: bool, into_slice: bool) -> Case:
    """Element (i, j) is i * x + j. The slice is all but the border of a larger matrix."""
    extent, operands = (size, "") if static else ("?", "%n, %n")
    type_, outer = f"tensor<{extent}x{extent}xi32>", f"tensor<{size + 2}x{size + 2}xi32>"
    body = f"""
      %size = tensor.extract %seed[%c1] : tensor<2xi32>
      %n = arith.index_cast %size : i32 to index
      %{"tile" if into_slice else "result"} = tensor.generate {operands} {{
      ^bb0(%i: index, %j: index):
        %row = arith.index_cast %i : index to i32
        %column = arith.index_cast %j : index to i32
        %start = arith.muli %row, %x : i32
        %v = arith.addi %start, %column : i32
        tensor.yield %v : i32
      }} : {type_}"""
    arguments = [Array((2,), _i32([_X, size]))]
    rows = [_i32(range(i * _X, i * _X + size)) for i in range(size)]
    source, expected = _function("", type_, body), Array((size, size), b"".join(rows))
    if into_slice:
        body += f"""
      %result = tensor.insert_slice %tile into %whole[1, 1] [{size}, {size}] [1, 1]
          : {type_} into {outer}"""
        source, edge = _function(f", %whole: {outer}", outer, body), bytes(4 * (size + 2))
        arguments.append(Array((size + 2, size + 2), edge * (size + 2)))
        inner = b"".join(bytes(4) + row + bytes(4) for row in rows)
        expected = Array((size + 2, size + 2), edge + inner + edge)
    kind = "into a slice" if into_slice else "static" if static else "dynamic"
    return Case(
        group=f"generate, {kind}",
        name=f"{size}x{size}",
        target=1.1,
        mlir=source,
        pipeline=_PIPELINE,
        c_source="generate.c",
        c_macros=(f"INTO_SLICE={int(into_slice)}", *((f"SIZE={size}",) if static else ())),
        arguments=arguments,
        expected=expected,
        allocates=not into_slice,
    )


def _elements(count: int, constant: bool) -> str:
    """Element i is i * i, except the first, or else x + i * i. Squares are taken modulo a prime."""
    lines = [f"%k{i} = arith.constant {_square(i)} : i32" for i in range(count)]
    names = ["%x", *(f"%k{i}" for i in range(1, count))]
    if not constant:
        lines += [f"%e{i} = arith.addi %x, %k{i} : i32" for i in range(count)]
        names = [f"%e{i}" for i in range(count)]
    lines.append(f"%result = tensor.from_elements {', '.join(names)} : tensor<{count}xi32>")
    return _function("", f"tensor<{count}xi32>", "\n".join(lines))


def _square(i: int) -> int:
    return i * i % 1_000_003


def _describe(count: int, constant: bool) -> str:
    return f"{count}, {'all but one' if constant else 'none'} constant"


def _from_elements(count: int, constant: bool) -> Case:
    values = [_square(i) + (0 if constant and i else _X) for i in range(count)]
    return Case(
        group="from_elements",
        name=_describe(count, constant),
        target=1.1,
        mlir=_elements(count, constant),
        pipeline=_PIPELINE,
        c_source="from_elements.c",
        c_macros=(
            f"CONSTANT={int(constant)}",
            f"SQUARES={','.join(str(_square(i)) for i in range(count))}",
        ),
        arguments=[Array((2,), _i32([_X, 0]))],
        expected=Array((count,), _i32(values)),
        allocates=True,
    )


def cases() -> Iterator[Case]:
    for static, into_slice in ((True, False), (False, False), (True, True)):
        for size in (16, 128, 1024):
            yield _generate(size, static, into_slice)
    for constant in (True, False):
        for count in (8, 128, 1024):
            yield _from_elements(count, constant)


def object_cases() -> Iterator[objects.Case]:
    for count, constant, target in ((65_536, True, 0.05), (4096, False, 0.1)):
        name, source = _describe(count, constant), _elements(count, constant)
        yield objects.Case("compiling from_elements", name, target, source, _PIPELINE)
