# RUN: %PYTHON %s --seed=1 --count=80 > %t.mlir
# DEFINE: %{simplify} =
# DEFINE: %{run} = mlir-opt %t.mlir -tensor-lower-gather-scatter %{simplify} \
# DEFINE:     -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
# DEFINE: | mlir-runner -entry-point-result=void \
# DEFINE:     -shared-libs=%mlir_c_runner_utils \
# DEFINE: | FileCheck %t.mlir --match-full-lines
# RUN: %{run}
# REDEFINE: %{simplify} = -canonicalize
# RUN: %{run}

# These have slices with unit sizes on both sides of a longer one.
# RUN: %PYTHON %s --seed=77 --count=80 > %t.mlir
# RUN: %{run}
# REDEFINE: %{simplify} =
# RUN: %{run}

# RUN: %PYTHON %s --seed=3 --count=100 --tile > %t.tile.mlir
# RUN: mlir-opt %t.tile.mlir -transform-interpreter \
# RUN:   -test-transform-dialect-erase-schedule -o %t.mlir
# RUN: grep "^// CHECK" %t.tile.mlir >> %t.mlir
# RUN: %{run}
# REDEFINE: %{simplify} = -canonicalize
# RUN: %{run}

"""Prints random gathers and scatters, with a reference's results as FileCheck lines."""

import argparse
import itertools
import math
import random

# The number of coordinates that each type of index can hold.
INDEX_TYPES = {"index": 300, "i1": 2, "i8": 256, "i16": 300, "i32": 300, "i128": 300}


def positions(shape):
    return list(itertools.product(*map(range, shape)))


def tensor(shape, element):
    return f"tensor<{'x'.join(map(str, [*shape, element]))}>"


def constant(name, shape, element, values, seen_as):
    """Returns code that makes `%name`, of shape `seen_as`, from row-major values."""

    def nest(sizes, items):
        if not sizes:
            return str(next(items))
        return f"[{', '.join(nest(sizes[1:], items) for _ in range(sizes[0]))}]"

    literal = nest(shape, iter(values)) if values else ""
    exact = tensor(shape, element)
    return f"""
  %{name}_exact = arith.constant dense<{literal}> : {exact}
  %{name} = tensor.cast %{name}_exact : {exact} to {tensor(seen_as, element)}"""


def schedule(rng, case, rank, fuses):
    """Returns transform ops that tile, and maybe fuse into, the op tagged `case`."""
    sizes = [rng.choice([0, 1, 2]) for _ in range(rank)]
    sizes[rng.randrange(rank)] = rng.choice([1, 2])
    any_op = "!transform.any_op"
    count = 1 + sum(size != 0 for size in sizes)
    tile = f"fuse %op{case} {sizes}"
    if not fuses:
        tile = f"tile_using_for %op{case} tile_sizes {sizes}"
    return f"""
    %op{case} = transform.structured.match attributes {{case = {case}}} in %root
        : ({any_op}) -> {any_op}
    %tiled{case}:{count} = transform.structured.{tile}
        : ({any_op}) -> ({", ".join([any_op] * count)})"""


def emit_case(rng, case, tiles):
    """Prints a case, and returns the transform ops for it."""
    scatters, reduces = rng.random() < 0.5, rng.random() < 0.5
    index = rng.choice(list(INDEX_TYPES))
    shape = [rng.choice([1, 2, 3]) for _ in range(rng.randint(1, 4))]
    dims = sorted(rng.sample(range(len(shape)), rng.randint(1, len(shape))))
    if len(shape) == 1:
        shape[0] = rng.choice([3, 256])
    others = [dim for dim in range(len(shape)) if dim not in dims]
    if others and rng.random() < 0.1:
        shape[rng.choice(others)] = 0
    choices = positions([min(shape[dim], INDEX_TYPES[index]) for dim in dims])
    batch = [rng.choice([0, 1, 2, 2, 2, 3, 3, 3]) for _ in range(rng.randint(0, 3))]
    if scatters:
        while math.prod(batch) > len(choices):
            batch[batch.index(max(batch))] -= 1
        coordinates = rng.sample(choices, math.prod(batch))
    else:
        coordinates = rng.choices(choices, k=math.prod(batch))

    # The position in the indexed tensor of each element of the packed one.
    partners = []
    for coordinate in coordinates:
        for rest in positions([shape[dim] for dim in others]):
            by_dim = {**dict(zip(dims, coordinate)), **dict(zip(others, rest))}
            partners.append(tuple(by_dim[dim] for dim in range(len(shape))))
    indexed = {position: i for i, position in enumerate(positions(shape))}

    def packed_shape(batch, shape):
        kept = others if reduces else range(len(shape))
        return [*batch, *(1 if dim in dims else shape[dim] for dim in kept)]

    def blur(sizes):
        return [rng.choice([size, "?"]) for size in sizes]

    seen_shape, seen_ids = blur(shape), [*blur(batch), len(dims)]
    packed, seen_packed = (
        packed_shape(batch, shape),
        packed_shape(seen_ids[:-1], seen_shape),
    )
    ids = [x for coordinate in coordinates for x in coordinate]
    setup = constant("t", shape, "i32", list(indexed.values()), seen_shape)
    setup += constant("ids", [*batch, len(dims)], index, ids, seen_ids)
    operands = {"%t": tensor(seen_shape, "i32"), "%ids": tensor(seen_ids, index)}
    if scatters:
        updates = [-1 - i for i in range(len(partners))]
        setup += constant("s", packed, "i32", updates, seen_packed)
        operands = {"%s": tensor(seen_packed, "i32"), **operands}
        op = f"scatter %s into %t[%ids] scatter_dims({dims}) unique"
        expected = {**indexed, **dict(zip(partners, updates))}.values()
        result, seen_result = shape, seen_shape
    else:
        op = f"gather %t[%ids] gather_dims({dims})"
        expected = [indexed[partner] for partner in partners]
        result, seen_result = packed, seen_packed

    result_type = tensor(seen_result, "i32")
    signature = f"({', '.join(operands.values())}) -> {result_type}"
    loops = "".join(
        f"%c{i} = arith.constant {i} : index\n"
        f"  %n{i} = tensor.dim %r, %c{i} : {result_type}\n  "
        for i in range(len(result))
    )
    loops += "".join(f"affine.for %i{i} = 0 to %n{i} {{ " for i in range(len(result)))
    position = ", ".join(f"%i{i}" for i in range(len(result)))
    body, transform = f"%r = tensor.{op} {{case = {case}}} : {signature}", ""
    if tiles and packed and 0 not in shape + batch:
        fuses = rng.random() < 0.5
        transform = schedule(rng, case, len(result if fuses else packed), fuses)
        if fuses:
            operands["%init"] = result_type
            setup += constant("init", result, "i32", [0] * len(expected), seen_result)
            body = f"""%p = tensor.{op} : {signature}
  %r = linalg.copy {{case = {case}}} ins(%p : {result_type})
      outs(%init : {result_type}) -> {result_type}"""
    signature = f"({', '.join(operands.values())}) -> {result_type}"
    arguments = ", ".join(f"{name}: {type_}" for name, type_ in operands.items())
    print(
        f"""
func.func private @op{case}({arguments}) -> {result_type} {{
  {body}
  return %r : {result_type}
}}

func.func private @case{case}() {{{setup}
  %r = call @op{case}({", ".join(operands)}) : {signature}
  vector.print str "case {case}\\n"
  {loops}
  %element = tensor.extract %r[{position}] : {result_type}
  vector.print %element : i32
  {"}" * len(result)}
  vector.print str "end\\n"
  return
}}

// CHECK-LABEL: case {case}"""
    )
    for value in [*expected, "end"]:
        print(f"// CHECK-NEXT: {value}")
    return transform


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--tile", action="store_true")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    transforms = [emit_case(rng, case, args.tile) for case in range(args.count)]
    if args.tile:
        print(
            f"""module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: !transform.any_op) {{
    {"".join(transforms)}
    transform.yield
  }}
}}"""
        )
    calls = "".join(f"  call @case{case}() : () -> ()\n" for case in range(args.count))
    print(f"func.func @main() {{\n{calls}  return\n}}")


if __name__ == "__main__":
    main()
