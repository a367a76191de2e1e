# RUN: %PYTHON %s --seed=1 --count=60 > %t.mlir
# DEFINE: %{lower} = -tosa-to-scf -one-shot-bufferize=bufferize-function-boundaries
# DEFINE: %{run} = mlir-opt %t.mlir %{lower} -test-lower-to-llvm \
# DEFINE: | mlir-runner -entry-point-result=void \
# DEFINE:     -shared-libs=%mlir_c_runner_utils \
# DEFINE: | FileCheck %t.mlir --match-full-lines
# RUN: %{run}
# REDEFINE: %{lower} = -tosa-to-scf=check-scatter-bounds -canonicalize \
# REDEFINE:   -one-shot-bufferize="bufferize-function-boundaries \
# REDEFINE:     function-boundary-type-conversion=identity-layout-map"
# RUN: %{run}

# RUN: %PYTHON %s --seed=2 --count=60 --gather > %t.mlir
# REDEFINE: %{lower} = -one-shot-bufferize=bufferize-function-boundaries
# RUN: mlir-opt %t.mlir -pass-pipeline="builtin.module(func.func(tosa-to-linalg))" \
# RUN: | mlir-opt %{lower} -test-lower-to-llvm \
# RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
# RUN: | FileCheck %t.mlir --match-full-lines
# REDEFINE: %{lower} = -tosa-to-scf=gather-rows=all \
# REDEFINE:   -one-shot-bufferize=bufferize-function-boundaries
# RUN: %{run}
# REDEFINE: %{lower} = -tosa-to-scf=check-gather-bounds -canonicalize \
# REDEFINE:   -one-shot-bufferize="bufferize-function-boundaries \
# REDEFINE:     function-boundary-type-conversion=identity-layout-map"
# RUN: %{run}

"""Prints random scatters or gathers, with a reference's results as FileCheck lines."""

import argparse
import itertools
import random

# The number of distinct values that each element type is filled with.
ELEMENT_TYPES = {
    "i1": 2,
    "i4": 8,
    "i8": 128,
    "ui8": 256,
    "i16": 1000,
    "i32": 1000,
    "i48": 1000,
    "i64": 1000,
    "f16": 1000,
    "bf16": 256,
    "f32": 1000,
    "f64": 1000,
}


def shaped(kind, shape, element):
    return f"{kind}<{'x'.join(map(str, [*shape, element]))}>"


def blurred(rng, shape, element):
    """Returns a tensor type that fits `shape` but may know fewer sizes."""
    # TOSA has no static size of zero.
    sizes = [rng.choice([size or "?", "?"]) for size in shape]
    return shaped("tensor", sizes, element)


def maybe_unranked(rng, tensor_type, element):
    return f"tensor<*x{element}>" if rng.random() < 0.2 else tensor_type


def operand(name, shape, element, data, tensor_type):
    """Returns a global that holds `data`, and code that makes `%name` of it."""
    suffix = ".0" if "f" in element else ""
    # One more element keeps the global from being empty.
    literals = ", ".join(f"{value}{suffix}" for value in [*data, 0])
    flat = shaped("memref", [len(data) + 1], element)
    strides = [1]
    for size in reversed(shape[1:]):
        strides.insert(0, strides[0] * max(size, 1))
    view = shaped("memref", shape, f"{element}, strided<{strides}>")
    return (
        f'memref.global "private" @{name} : {flat} = dense<[{literals}]>',
        f"""
  %{name}_flat = memref.get_global @{name} : {flat}
  %{name}_view = memref.reinterpret_cast %{name}_flat to offset: [0],
      sizes: {shape}, strides: {strides} : {flat} to {view}
  %{name}_tensor = bufferization.to_tensor %{name}_view restrict writable
      : {view} to {shaped("tensor", shape, element)}
  %{name} = tensor.cast %{name}_tensor
      : {shaped("tensor", shape, element)} to {tensor_type}""",
    )


def emit_case(rng, case, gathers):
    n, k, w, c = (rng.choice([0, 1, 1, 2, 2, 3, 3, 4, 5]) for _ in range(4))
    c = rng.choice([c, c, rng.randrange(40)])
    k = max(k, w)
    element = rng.choice(list(ELEMENT_TYPES))
    index = rng.choice(["i32", "i64"])
    values = [rng.randrange(ELEMENT_TYPES[element]) for _ in range(n * k * c)]
    indices = [row for _ in range(n) for row in rng.sample(range(k), w)]
    rows = [rng.randrange(ELEMENT_TYPES[element]) for _ in range(n * w * c)]

    operands = [
        ("values", [n, k, c], element, values),
        ("indices", [n, w], index, indices),
    ]
    if gathers:
        indices[:] = [rng.randrange(k) for _ in indices]
        op, height, expected = "gather", w, list(rows)
    else:
        operands.append(("input", [n, w, c], element, rows))
        op, height, expected = "scatter", k, list(values)
    for i, j, x in itertools.product(range(n), range(w), range(c)):
        packed = (i * w + j) * c + x
        indexed = (i * k + indices[i * w + j]) * c + x
        if gathers:
            expected[packed] = values[indexed]
        else:
            expected[indexed] = rows[packed]

    names = [name for name, *_ in operands]
    types, inner, setup, casts = [], [], "", ""
    for name, shape, scalar, data in operands:
        types.append(blurred(rng, shape, scalar))
        inner.append(maybe_unranked(rng, types[-1], scalar))
        definition, code = operand(f"{name}{case}", shape, scalar, data, types[-1])
        print(definition)
        setup += code
        casts += f"\n  %{name}_cast = tensor.cast %{name} : {types[-1]} to {inner[-1]}"
    result = blurred(rng, [n, height, c], element)
    inner_result = maybe_unranked(rng, result, element)
    signature = f"({', '.join(types)}) -> {result}"
    parameters = ", ".join(f"%{name}: {t}" for name, t in zip(names, types))
    ranked = shaped("tensor", "???", element)
    print(
        f"""
func.func private @{op}{case}({parameters}) -> {result} {{{casts}
  %0 = tosa.{op} {", ".join(f"%{name}_cast" for name in names)}
      : ({", ".join(inner)}) -> {inner_result}
  %1 = tensor.cast %0 : {inner_result} to {result}
  return %1 : {result}
}}

func.func private @case{case}() {{{setup}
  %out = call @{op}{case}({", ".join(f"%{name}{case}" for name in names)})
      : {signature}
  %ranked = tensor.cast %out : {result} to {ranked}
  vector.print str "case {case}\\n"
  affine.for %i = 0 to {n} {{
    affine.for %j = 0 to {height} {{
      affine.for %x = 0 to {c} {{
        %element = tensor.extract %ranked[%i, %j, %x] : {ranked}
        vector.print %element : {element}
      }}
    }}
  }}
  return
}}

// CHECK-LABEL: case {case}"""
    )
    for value in expected:
        print(f"// CHECK-NEXT: {value}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--gather", action="store_true")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for case in range(args.count):
        emit_case(rng, case, args.gather)
    print("func.func @main() {")
    for case in range(args.count):
        print(f"  call @case{case}() : () -> ()")
    print("  return\n}")


if __name__ == "__main__":
    main()
