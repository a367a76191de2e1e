# RUN: %PYTHON %s --seed=1 --count=60 > %t.mlir
# DEFINE: %{emit} = emit-memref-init-ops
# DEFINE: %{lower} =
# DEFINE: %{run} = mlir-opt %t.mlir \
# DEFINE:     -one-shot-bufferize="bufferize-function-boundaries %{emit} \
# DEFINE:       function-boundary-type-conversion=identity-layout-map" \
# DEFINE:     %{lower} -test-lower-to-llvm \
# DEFINE: | mlir-runner -entry-point-result=void \
# DEFINE:     -shared-libs=%mlir_c_runner_utils \
# DEFINE: | FileCheck %t.mlir --match-full-lines
# REDEFINE: %{lower} = -memref-lower-init-ops
# RUN: %{run}
# REDEFINE: %{lower} = -memref-lower-init-ops=loops=parallel
# RUN: %{run}
# REDEFINE: %{lower} = -canonicalize -memref-lower-init-ops=loops=affine
# RUN: %{run}
# REDEFINE: %{emit} =
# REDEFINE: %{lower} =
# RUN: %{run}

"""Prints programs that fill random slices, with a reference's results as CHECK lines."""

import argparse
import itertools
import math
import random

# The number of distinct values that each element type is filled with.
ELEMENT_TYPES = {"i1": 2, "i8": 100, "i24": 100, "index": 100, "f16": 100, "f64": 100}


def positions(shape):
    return list(itertools.product(*map(range, shape)))


def tensor(shape, element):
    return f"tensor<{'x'.join(map(str, [*shape, element]))}>"


def convert(name, value, element):
    """Returns code that makes `%name`, an `element`, of the index `value`."""
    if element == "index":
        return f"%{name} = arith.maxsi {value}, {value} : index"
    if element[0] == "i":
        return f"%{name} = arith.index_cast {value} : index to {element}"
    return f"""%{name}_int = arith.index_cast {value} : index to i32
  %{name} = arith.sitofp %{name}_int : i32 to {element}"""


def from_elements(rng, shape, element):
    """Returns the code for `%new`, and its values. `%x` is 1."""
    share = rng.choice([0, 0.02, 0.5, 1])
    code, names, values = [convert("variable", "%x", element)], [], []
    for i in range(math.prod(shape)):
        if rng.random() < share:
            names.append("%variable")
            values.append(1)
            continue
        values.append(rng.randrange(ELEMENT_TYPES[element]))
        names.append(f"%e{i}")
        literal = f"{values[-1]}{'.0' if element[0] == 'f' else ''}"
        code.append(f"%e{i} = arith.constant {literal} : {element}")
    code.append(f"%new = tensor.from_elements {', '.join(names)}")
    return "\n  ".join(code), values


def generate(rng, shape, seen, element, whole, old):
    """Like `from_elements`. The body may read the destination `%d`, backwards."""
    ivs = [f"%i{dim}" for dim in range(len(shape))]
    dims = ", ".join(f"d{dim}" for dim in range(len(shape)))

    def apply(expression):
        return f"affine.apply affine_map<({dims}) -> ({expression})>({', '.join(ivs)})"

    if rng.random() < 0.4:
        body = [
            f"%j{dim} = {apply(f'{size - 1} - d{dim}')}"
            for dim, size in enumerate(whole)
        ]
        position = ", ".join(f"%j{dim}" for dim in range(len(shape)))
        body.append(f"%v = tensor.extract %d[{position}] : {tensor(whole, element)}")
        values = [
            old[tuple(size - 1 - i for size, i in zip(whole, position))]
            for position in positions(shape)
        ]
    else:
        weights, limit = [rng.randrange(9) for _ in shape], ELEMENT_TYPES[element]
        total = " + ".join(["1", *(f"d{dim} * {w}" for dim, w in enumerate(weights))])
        body = [f"%n = {apply(f'({total}) mod {limit}')}", convert("v", "%n", element)]
        values = [
            (1 + sum(w * i for w, i in zip(weights, position))) % limit
            for position in positions(shape)
        ]
    sizes = [f"%size{dim}" for dim, size in enumerate(seen) if size == "?"]
    lines = [
        f"%new = tensor.generate {', '.join(sizes)} {{",
        f"^bb0({', '.join(f'{iv}: index' for iv in ivs)}):",
        *body,
        f"tensor.yield %v : {element} }}",
    ]
    return "\n  ".join(lines), values


def emit_case(rng, case):
    element = rng.choice(list(ELEMENT_TYPES))
    rank = rng.choice([0, 1, 1, 2, 2, 2, 3, 3])
    shape = [rng.choice([0, 1, 2, 2, 3, 3, 3, 5]) for _ in range(rank)]
    if rank in (1, 2) and rng.random() < 0.5:
        shape[-1] = rng.randrange(30, 90)
    offsets = [rng.choice([0, 0, 1]) for _ in shape]
    strides = [rng.choice([1, 1, 1, 2]) for _ in shape]
    whole = [o + max(1, n * s) for o, n, s in zip(offsets, shape, strides)]
    old = {p: rng.randrange(ELEMENT_TYPES[element]) for p in positions(whole)}

    if rng.random() < 0.5:
        seen = shape
        code, values = from_elements(rng, shape, element)
    else:
        seen = [rng.choice([size, "?"]) for size in shape]
        code, values = generate(rng, shape, seen, element, whole, old)
    expected = dict(old)
    for position, value in zip(positions(shape), values):
        expected[tuple(o + i * s for o, i, s in zip(offsets, position, strides))] = (
            value
        )

    def nest(position):
        if len(position) == rank:
            return f"{old[position]}{'.0' if element[0] == 'f' else ''}"
        rows = (nest((*position, i)) for i in range(whole[len(position)]))
        return f"[{', '.join(rows)}]"

    sizes = ", ".join(f"%size{d}" if n == "?" else str(n) for d, n in enumerate(seen))
    constants = "".join(
        f"\n  %size{dim} = arith.constant {n} : index" for dim, n in enumerate(shape)
    )
    loops = "".join(f"affine.for %p{d} = 0 to {n} {{ " for d, n in enumerate(whole))
    new_type, type_ = tensor(seen, element), tensor(whole, element)
    print(
        f"""
func.func private @case{case}(%x: index) {{{constants}
  %old = arith.constant dense<{nest(())}> : {type_}
  %d = bufferization.alloc_tensor() copy(%old) : {type_}
  {code} : {new_type}
  %r = tensor.insert_slice %new into %d{offsets} [{sizes}] {strides}
      : {new_type} into {type_}
  vector.print str "case {case}\\n"
  {loops}
  %element = tensor.extract %r[{", ".join(f"%p{d}" for d in range(rank))}] : {type_}
  vector.print %element : {element}
  {"}" * rank}
  return
}}

// CHECK-LABEL: case {case}"""
    )
    for value in expected.values():
        print(f"// CHECK-NEXT: {value}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for case in range(args.count):
        emit_case(rng, case)
    print("func.func @main() {\n  %one = arith.constant 1 : index")
    for case in range(args.count):
        print(f"  call @case{case}(%one) : (index) -> ()")
    print("  return\n}")


if __name__ == "__main__":
    main()
