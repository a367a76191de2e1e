"""A decode step with its cache in each of its homes, and a model with many globals."""

import struct
from collections.abc import Iterator

from . import passes
from .kernels import Array, Case
from .native import Pipeline

_HEADS, _WIDTH = 8, 128
_LENGTHS = (4096, 4)
_TARGET = 1.5
_SCATTER = "tosa.scatter {}, {}, {} : (!cache, !at, !rows) -> !cache"
_GATHER = "tosa.gather {}, {} : (!cache, !at) -> !rows"


def _shape(name: str, *sizes: int) -> str:
    rank = len(sizes)
    value = f"dense<{list(sizes)}> : tensor<{rank}xindex>"
    return f"{name} = tosa.const_shape {{values = {value}}} : () -> !tosa.shape<{rank}>"


def _kernel(parameters: str, result: str, body: str) -> str:
    kept = "{bufferization.writable = false}"  # Each call gets the same arguments.
    return f"""
      func.func @kernel({parameters}%at: !at {kept}, %keys: !rows {kept}) -> {result}
          attributes {{llvm.emit_c_interface}} {{
        {body}
        return %result : {result}
      }}"""


def _global(declaration: str, load: str, store: str) -> str:
    return declaration + _kernel(
        "",
        "!rows",
        f"""%old = {load} : !cache
        %new = {_SCATTER.format("%old", "%at", "%keys")}
        {store} %new : !cache
        %result = {_GATHER.format("%new", "%at")}""",
    )


def _repeated(steps: int, step: str) -> str:
    return _kernel(
        "%cache: !cache, ",
        "!cache",
        f"""%c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %steps = arith.constant {steps} : index
        %result = scf.for %t = %c0 to %steps step %c1 iter_args(%old = %cache) -> !cache {{
          {step}
          scf.yield %new : !cache
        }}""",
    )


_CALL = _repeated(32, "%new = func.call @layer(%old, %at, %keys) : (!cache, !at, !rows) -> !cache")
_CALL += f"""
  func.func private @layer(%old: !cache, %at: !at, %keys: !rows) -> !cache {{
    %new = {_SCATTER.format("%old", "%at", "%keys")}
    return %new : !cache
  }}"""

_REGION = _repeated(
    4,
    f"""%first = tensor.extract %at[%c0, %c0] : !at
    %zero = arith.constant 0 : i32
    %valid = arith.cmpi sge, %first, %zero : i32
    %new = scf.execute_region -> !cache {{
      cf.cond_br %valid, ^update, ^end(%old : !cache)
    ^update:
      %updated = {_SCATTER.format("%old", "%at", "%keys")}
      cf.br ^end(%updated : !cache)
    ^end(%either: !cache):
      scf.yield %either : !cache
    }}""",
)


def _while(steps: int) -> str:
    types = "tensor<i32>, !cache, !at, !rows"
    block = "^bb0(%t: tensor<i32>, %old: !cache, %now: !at, %x: !rows):"
    counts = "(tensor<i32>, tensor<i32>)"
    return _kernel(
        "%cache: !cache, ",
        "!rows",
        f"""%zero = arith.constant dense<0> : tensor<i32>
        %one = arith.constant dense<1> : tensor<i32>
        %steps = arith.constant dense<{steps}> : tensor<i32>
        %ones = arith.constant dense<1> : !at
        %a, %b, %c, %result = "tosa.while_loop"(%zero, %cache, %at, %keys) ({{
        {block}
          %more = tosa.greater %steps, %t : {counts} -> tensor<i1>
          tosa.yield %more : tensor<i1>
        }}, {{
        {block}
          %new = {_SCATTER.format("%old", "%now", "%x")}
          %read = {_GATHER.format("%new", "%now")}
          %y = tosa.add %read, %keys : (!rows, !rows) -> !rows
          %next = tosa.add %now, %ones : (!at, !at) -> !at
          %u = tosa.add %t, %one : {counts} -> tensor<i32>
          tosa.yield %u, %new, %next, %y : {types}
        }}) : ({types}) -> ({types})""",
    )


def _stacked(length: int) -> str:
    both = f"tensor<{2 * _HEADS}x{length}x{_WIDTH}xf32>"
    slice_type = f"({both}, !tosa.shape<3>, !tosa.shape<3>) -> !cache"
    return _kernel(
        f"%both: {both}, ",
        both,
        f"""{_shape("%first", 0, 0, 0)}
        {_shape("%second", _HEADS, 0, 0)}
        {_shape("%half", _HEADS, length, _WIDTH)}
        %k = tosa.slice %both, %first, %half : {slice_type}
        %v = tosa.slice %both, %second, %half : {slice_type}
        %k1 = {_SCATTER.format("%k", "%at", "%keys")}
        %v1 = {_SCATTER.format("%v", "%at", "%keys")}
        %result = tosa.concat %k1, %v1 {{axis = 0 : i32}} : (!cache, !cache) -> {both}""",
    )


def _rows(factor: int) -> Array:
    count = _HEADS * _WIDTH
    values = (float(factor * (i + 1)) for i in range(count))
    return Array((_HEADS, 1, _WIDTH), struct.pack(f"{count}f", *values))


def _cases(length: int) -> Iterator[Case]:
    tokens = min(32, length // 2)
    positions = [(head * 37) % (length - tokens) for head in range(_HEADS)]
    at, keys = Array((_HEADS, 1), struct.pack(f"{_HEADS}i", *positions)), _rows(1)
    row = 4 * _WIDTH
    updated = bytearray(_HEADS * length * row)
    for head, position in enumerate(positions):
        start = (head * length + position) * row
        updated[start : start + row] = keys.data[head * row : (head + 1) * row]

    def case(
        home: str, mlir: str, macro: str = "", steps: int = 1, parts: int = 1, factor: int = 0
    ) -> Case:
        """With a `factor`, the result is that multiple of the keys, and not the cache."""
        shape = (parts * _HEADS, length, _WIDTH)
        cache = [] if macro == "GLOBAL" else [Array(shape, bytes(parts * len(updated)))]
        aliases = f"""
          !cache = tensor<{_HEADS}x{length}x{_WIDTH}xf32>
          !at = tensor<{_HEADS}x1xi32>
          !rows = tensor<{_HEADS}x1x{_WIDTH}xf32>"""
        macros = (f"LENGTH={length}", f"STEPS={steps}", f"PARTS={parts}", *filter(None, [macro]))
        return Case(
            f"decode step, {home}",
            f"{length} positions",
            _TARGET,
            aliases + mlir,
            Pipeline(model=True),
            "state.c",
            macros,
            [*cache, at, keys],
            _rows(factor) if factor else Array(shape, bytes(updated) * parts),
            allocates=bool(factor),
        )

    declaration = "\nml_program.global private mutable @kv(dense<0.0> : !cache) : !cache"
    mlir = _global(declaration, "ml_program.global_load @kv", "ml_program.global_store @kv =")
    yield case("global", mlir, "GLOBAL", factor=1)
    declaration = "\ntosa.variable @kv = dense<0.0> : !cache"
    mlir = _global(declaration, "tosa.variable_read @kv", "tosa.variable_write @kv,")
    yield case("variable", mlir, "GLOBAL", factor=1)
    update = f"%result = {_SCATTER.format('%cache', '%at', '%keys')}"
    yield case("argument", _kernel("%cache: !cache, ", "!cache", update))
    yield case("while loop", _while(tokens), "FEEDS_BACK", steps=tokens, factor=tokens + 1)
    yield case("call", _CALL, steps=32)
    yield case("execute_region", _REGION, steps=4)
    yield case("keys and values stacked", _stacked(length), parts=2)


def cases() -> Iterator[Case]:
    for length in _LENGTHS:
        yield from _cases(length)


def _layers(count: int) -> str:
    """Each layer updates two globals, and reads a row of each."""
    cache, row = "tensor<4096x128xf32>", "tensor<128xf32>"
    place = "[%at, 0] [1, 128] [1, 1]"
    declarations, body = [], []
    for i in range(2 * count):
        declarations.append(
            f"ml_program.global private mutable @g{i}(dense<0.0> : {cache}) : {cache}"
        )
        body.append(f"""
          %old{i} = ml_program.global_load @g{i} : {cache}
          %new{i} = tensor.insert_slice %x{i} into %old{i}{place} : {row} into {cache}
          ml_program.global_store @g{i} = %new{i} : {cache}
          %row{i} = tensor.extract_slice %new{i}[0, 0] [1, 128] [1, 1] : {cache} to {row}
          %empty{i} = tensor.empty() : {row}
          %x{i + 1} = linalg.add ins(%x{i}, %row{i} : {row}, {row})
              outs(%empty{i} : {row}) -> {row}""")
    head = f"func.func @decode(%x0: {row}, %at: index) -> {row} {{"
    return "\n".join([*declarations, head, *body, f"return %x{2 * count} : {row}", "}"])


def compile_time_cases() -> Iterator[passes.Case]:
    for count in (100, 1000):
        yield passes.Case(
            "compile time",
            f"bufferize {count} layers with {2 * count} globals",
            _layers(count),
            "--one-shot-bufferize=bufferize-function-boundaries",
            r"memref\.get_global",
        )
