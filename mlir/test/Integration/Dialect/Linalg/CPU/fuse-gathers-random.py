# RUN: %PYTHON %s --seed=1 --count=100 > %t.mlir
# DEFINE: %{simplify} =
# DEFINE: %{run} = mlir-opt %t.mlir %{simplify} -linalg-fuse-gathers %{simplify} \
# DEFINE:     -tensor-lower-gather-scatter \
# DEFINE:     -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
# DEFINE: | mlir-runner -entry-point-result=void \
# DEFINE:     -shared-libs=%mlir_c_runner_utils \
# DEFINE: | FileCheck %t.mlir --match-full-lines
# RUN: %{run}
# REDEFINE: %{simplify} = -canonicalize
# RUN: %{run}

"""Prints random readers of gathers, with a reference's results as FileCheck lines."""

import argparse
import itertools
import math
import random

MODULUS = 1009


def positions(shape):
    return list(itertools.product(*map(range, shape)))


def tensor(shape):
    return f"tensor<{'x'.join(map(str, [*shape, 'i32']))}>"


def affine_map(rank, dims):
    loops = ", ".join(f"d{dim}" for dim in range(rank))
    return f"affine_map<({loops}) -> ({', '.join(f'd{dim}' for dim in dims)})>"


def factors(rng, size):
    """Returns a random shape with `size` elements."""
    shape = []
    for _ in range(rng.randint(0, 2)):
        shape.append(rng.choice([n for n in range(1, size + 1) if size % n == 0]))
        size //= shape[-1]
    return [*shape, size]


class Case:
    """A function, and the name, type, shape and elements of its latest tensor."""

    def __init__(self, rng):
        self.rng, self.lines, self.arguments = rng, [], []
        self.name, self.seen, self.shape, self.values = "", [], [], []

    def emit(self, op):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {op}")
        return name

    def blur(self, shape, chance):
        return ["?" if self.rng.random() < chance else size for size in shape]

    def argument(self, shape, seen, values):
        self.arguments.append((shape, seen, values))
        return f"%a{len(self.arguments) - 1}"

    def generic(self, source, rank, dims, result_dims, shape, seen, body):
        """Emits an op with one input, of `source` name and type, on zeros."""
        init = self.argument(shape, seen, [0] * math.prod(shape))
        kinds = ["parallel" if d in result_dims else "reduction" for d in range(rank)]
        self.name = self.emit(
            f"""linalg.generic {{
      indexing_maps = [{affine_map(rank, dims)}, {affine_map(rank, result_dims)}],
      iterator_types = [{", ".join(f'"{kind}"' for kind in kinds)}]}}
      ins({source}) outs({init} : {tensor(seen)}) {{
  ^bb0(%x: i32, %acc: i32):
    {body}
    linalg.yield %y : i32
  }} -> {tensor(seen)}"""
        )
        self.shape, self.seen = shape, seen

    def gather(self):
        """Emits a gather, and returns the rank of its batch."""
        rng = self.rng
        by_element, chance = rng.random() < 0.4, rng.choice([0, 0, 0.5])
        batch = [rng.choice([1, 2, 3, 4]) for _ in range(rng.randint(0, 2))]
        rank = 2 if by_element else rng.randint(1, 3)
        shape = [rng.choice([1, 2, 3, 4]) for _ in range(rank)]
        dim = 0 if by_element else rng.randrange(rank)
        cells = {at: rng.randrange(100) for at in positions(shape)}
        ids = [rng.randrange(shape[dim]) for _ in positions(batch)]
        self.values = [
            cells[(*at[:dim], i, *at[dim:])]
            for i in ids
            for at in positions(shape[:dim] + shape[dim + 1 :])
        ]
        seen, seen_batch = self.blur(shape, chance), self.blur(batch, chance)
        table = self.argument(shape, seen, list(cells.values()))
        unit = [1] if not by_element and rng.random() < 0.5 else []
        self.shape = batch + shape[:dim] + unit + shape[dim + 1 :]
        self.seen = seen_batch + seen[:dim] + unit + seen[dim + 1 :]
        if by_element:
            source = f"{self.argument(batch, seen_batch, ids)} : {tensor(seen_batch)}"
            body = f"""%row = arith.index_cast %x : i32 to index
    %column = linalg.index {len(batch)} : index
    %y = tensor.extract {table}[%row, %column] : {tensor(seen)}"""
            loops = range(len(self.shape))
            self.generic(
                source, len(loops), loops[:-1], loops, self.shape, self.seen, body
            )
        else:
            indices = self.argument([*batch, 1], [*seen_batch, 1], ids)
            self.name = self.emit(
                f"tensor.gather {table}[{indices}] gather_dims([{dim}]) : "
                f"({tensor(seen)}, {tensor([*seen_batch, 1])}) -> {tensor(self.seen)}"
            )
        return len(batch)

    def cast(self, seen):
        types = f"{tensor(self.seen)} to {tensor(seen)}"
        self.name, self.seen = self.emit(f"tensor.cast {self.name} : {types}"), seen

    def reshape(self, shape):
        if not self.shape:
            return
        flat = ["?" if "?" in self.seen else math.prod(shape)]
        if len(self.shape) > 1:
            self.name = self.emit(
                f"tensor.collapse_shape {self.name} [{list(range(len(self.shape)))}] "
                f": {tensor(self.seen)} into {tensor(flat)}"
            )
        seen, sizes = list(shape), list(map(str, shape))
        if flat == ["?"]:
            seen[0], sizes[0] = "?", self.emit(f"arith.constant {shape[0]} : index")
        if len(shape) > 1:
            self.name = self.emit(
                f"tensor.expand_shape {self.name} [{list(range(len(shape)))}] "
                f"output_shape [{', '.join(sizes)}] "
                f": {tensor(flat)} into {tensor(seen)}"
            )
        self.shape, self.seen = shape, seen

    def square(self):
        source, loops = f"{self.name} : {tensor(self.seen)}", range(len(self.shape))
        body = """%square = arith.muli %x, %x : i32
    %y = arith.remui %square, %modulus : i32"""
        self.generic(source, len(loops), loops, loops, self.shape, self.seen, body)
        self.values = [x * x % MODULUS for x in self.values]

    def reduce(self):
        """Emits a reduction whose result depends on the order of its steps."""
        rank = len(self.shape)
        dims = list(range(rank))
        if self.rng.random() < 0.2:
            self.rng.shuffle(dims)
        kept = [loop for loop in range(rank) if self.rng.random() < 0.5]
        if rank > 1 and self.rng.random() < 0.4:
            # A sum of rows, which can be carried as a vector.
            kept = [*range(rank - 2), rank - 1]
        sizes = [self.shape[dims.index(loop)] for loop in range(rank)]
        shape = [sizes[loop] for loop in kept]
        cells = dict(zip(positions(self.shape), self.values))
        sums = dict.fromkeys(positions(shape), 0)
        for at in positions(sizes):
            key = tuple(at[loop] for loop in kept)
            sums[key] = (2 * sums[key] + cells[tuple(at[d] for d in dims)]) % MODULUS
        body = """%twice = arith.addi %acc, %acc : i32
    %sum = arith.addi %twice, %x : i32
    %y = arith.remui %sum, %modulus : i32"""
        source = f"{self.name} : {tensor(self.seen)}"
        self.generic(source, rank, dims, kept, shape, self.blur(shape, 0.2), body)
        self.values = list(sums.values())


def literal(shape, items):
    if not shape:
        return str(next(items))
    return f"[{', '.join(literal(shape[1:], items) for _ in range(shape[0]))}]"


def emit_case(rng, number):
    case = Case(rng)
    rank = case.gather()
    rows, size = math.prod(case.shape[:rank]), math.prod(case.shape[rank:])
    for step in rng.choices(range(6), k=rng.randint(0, 3)):
        if step == 0:
            case.cast(case.blur(case.shape, 0.3))
        elif step == 1:
            case.reshape(factors(rng, rows * size))
        elif step <= 3:
            case.reshape(factors(rng, rows) + factors(rng, size))
        else:
            case.square()
    case.reduce()

    result = tensor(case.seen)
    types = [tensor(seen) for _, seen, _ in case.arguments]
    names = [f"%a{i}" for i in range(len(types))]
    parameters = ", ".join(map(": ".join, zip(names, types)))
    print(f"func.func private @read{number}({parameters}) -> {result} {{")
    print(f"  %modulus = arith.constant {MODULUS} : i32")
    print("".join(f"  {line}\n" for line in case.lines), end="")
    print(f"  return {case.name} : {result}\n}}")
    print(f"func.func private @case{number}() {{")
    for name, (shape, seen, values) in zip(names, case.arguments):
        exact, elements = tensor(shape), literal(shape, iter(values))
        print(f"  {name}_exact = arith.constant dense<{elements}> : {exact}")
        print(f"  {name} = tensor.cast {name}_exact : {exact} to {tensor(seen)}")
    loops = [f"affine.for %i{i} = 0 to {n} {{" for i, n in enumerate(case.shape)]
    position = ", ".join(f"%i{i}" for i in range(len(loops)))
    print(
        f"""  %r = call @read{number}({", ".join(names)})
      : ({", ".join(types)}) -> {result}
  vector.print str "case {number}\\n"
  {" ".join(loops)}
  %element = tensor.extract %r[{position}] : {result}
  vector.print %element : i32
  {"}" * len(loops)}
  return
}}
// CHECK-LABEL: case {number}"""
    )
    for value in case.values:
        print(f"// CHECK-NEXT: {value}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for case in range(args.count):
        emit_case(rng, case)
    calls = "".join(f"  call @case{case}() : () -> ()\n" for case in range(args.count))
    print(f"func.func @main() {{\n{calls}  return\n}}")


if __name__ == "__main__":
    main()
