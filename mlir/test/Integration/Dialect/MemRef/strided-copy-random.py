# RUN: %PYTHON %s --seed=1 --count=200 > %t.mlir
# DEFINE: %{first} = -convert-scf-to-cf
# DEFINE: %{level} = -O0
# DEFINE: %{run} = mlir-opt %t.mlir %{first} -finalize-memref-to-llvm \
# DEFINE:     -test-lower-to-llvm \
# DEFINE: | tee %t.llvm.mlir \
# DEFINE: | mlir-runner %{level} -entry-point-result=void \
# DEFINE:     -shared-libs=%mlir_c_runner_utils \
# DEFINE: | FileCheck %t.mlir --match-full-lines
# RUN: %{run}
# RUN: not grep memrefCopy %t.llvm.mlir

# Again, with each copy inside a single-block region, and optimized.
# RUN: %PYTHON %s --seed=2 --count=60 > %t.mlir
# REDEFINE: %{first} =
# REDEFINE: %{level} = -O3
# RUN: %{run}
# RUN: not grep memrefCopy %t.llvm.mlir

# Again, with so many copies in one function that they share their code.
# RUN: %PYTHON %s --seed=3 --count=60 --crowded > %t.mlir
# REDEFINE: %{level} = -O0
# RUN: %{run}
# RUN: grep no_inline %t.llvm.mlir

# REQUIRES: target={{(x86_64|aarch64).*}}

"""Prints random copies between views of one buffer of bytes, which may overlap.

A checksum of the whole buffer after each copy is compared with a reference.
"""

import argparse
import itertools
import math
import random

# The distance in bytes between two elements of each type.
ELEMENT_TYPES = {
    "i1": 1,
    "i4": 1,
    "i8": 1,
    "f16": 2,
    "i24": 4,
    "f32": 4,
    "f64": 8,
    "index": 8,
    "complex<f32>": 8,
    "vector<3xf32>": 16,
    "vector<2x2xi16>": 8,
}

PRELUDE = """
func.func private @fill(%size: index) -> memref<?xi8> {
  %buffer = memref.alloc(%size) {alignment = 16} : memref<?xi8>
  affine.for %i = 0 to %size {
    %number = affine.apply affine_map<(i) -> (i * 37 mod 251)>(%i)
    %byte = arith.index_cast %number : index to i8
    memref.store %byte, %buffer[%i] : memref<?xi8>
  }
  return %buffer : memref<?xi8>
}

func.func private @report(%buffer: memref<?xi8>, %size: index) {
  %zero = arith.constant 0 : i32
  %factor = arith.constant 1000003 : i32
  %sum = affine.for %i = 0 to %size iter_args(%old = %zero) -> i32 {
    %byte = memref.load %buffer[%i] : memref<?xi8>
    %wide = arith.extui %byte : i8 to i32
    %scaled = arith.muli %old, %factor : i32
    %new = arith.addi %scaled, %wide : i32
    affine.yield %new : i32
  }
  %unsigned = arith.extui %sum : i32 to i64
  vector.print %unsigned : i64
  memref.dealloc %buffer : memref<?xi8>
  return
}
"""


class View:
    """A random layout of `shape` that starts at element `start` of the buffer."""

    def __init__(self, rng, shape, element, start):
        self.strides = []
        dense = 1
        for size in reversed(shape):
            odd = [dense + 1, 2 * dense, -dense, 0, 1]
            stride = dense if rng.random() < 0.7 else rng.choice(odd)
            self.strides.insert(0, stride)
            dense = max(abs(stride) * size, 1)
        reach = [s * max(size - 1, 0) for s, size in zip(self.strides, shape)]
        self.offset = start - sum(r for r in reach if r < 0)
        self.end = self.offset + sum(r for r in reach if r > 0) + 1

        def blur(number):
            return rng.choice([str(number), "?"])

        sizes = "".join(f"{blur(size)}x" for size in shape)
        # A type cannot spell a stride of zero.
        strides = ", ".join(blur(s) if s else "?" for s in self.strides)
        layout = f", strided<[{strides}], offset: {blur(self.offset)}>"
        row_major = [math.prod(shape[i + 1 :]) for i in range(len(shape))]
        if self.offset == 0 and self.strides == row_major and rng.random() < 0.7:
            layout = ""
        self.identity = not layout
        self.unspaced = f"memref<{sizes}{element}{layout}>"
        self.type = self.unspaced[:-1] + rng.choice([">", ">", ", 1>"])
        self.shape, self.element = shape, element

    def position(self, index):
        return self.offset + sum(i * s for i, s in zip(index, self.strides))

    def code(self, name):
        """Returns code that makes `%name` from `%elements`."""
        rank = len(self.shape)
        sizes = [f"%{name}_size{i}" for i in range(rank)]
        strides = [f"%{name}_stride{i}" for i in range(rank)]
        constants = zip(
            [f"%{name}_offset", *sizes, *strides],
            [self.offset, *self.shape, *self.strides],
        )
        layout = f"strided<[{', '.join('?' * rank)}], offset: ?>"
        dynamic = f"memref<{'?x' * rank}{self.element}, {layout}>"
        return "".join(
            f"\n  {n} = arith.constant {v} : index" for n, v in constants
        ) + (
            f"""
  %{name}_dynamic = memref.reinterpret_cast %elements to offset: [%{name}_offset],
      sizes: [{", ".join(sizes)}], strides: [{", ".join(strides)}]
      : memref<?x{self.element}> to {dynamic}
  %{name}_typed = memref.cast %{name}_dynamic : {dynamic} to {self.unspaced}
  %{name} = memref.memory_space_cast %{name}_typed : {self.unspaced} to {self.type}"""
        )


def may_overlap(source, target):
    """Returns whether the copy is defined even if the two views overlap."""
    # One memcpy does the whole copy, or each run of it.
    if all(view.identity or "?x" not in view.type for view in (source, target)):
        return False
    if source.type.endswith(", 1>") != target.type.endswith(", 1>"):
        return False
    written = set()
    for index in itertools.product(*map(range, source.shape)):
        if source.position(index) in written:
            return False
        written.add(target.position(index))
    return True


def emit_case(rng, case, num_copies):
    element, width = rng.choice(list(ELEMENT_TYPES.items()))
    shape = [rng.choice([0, *[1, 2, 3, 4] * 4]) for _ in range(rng.randrange(5))]
    if shape and rng.random() < 0.5:
        shape[-1] = rng.randrange(rng.choice([20, 150]))
    first = View(rng, shape, element, rng.choice([0, 0, 3]))
    second = View(rng, shape, element, rng.choice([0, 1, 2, first.end]))
    source, target = rng.sample([first, second], 2)
    if not may_overlap(source, target):
        second = View(rng, shape, element, first.end)
        source, target = rng.sample([first, second], 2)

    count = max(source.end, target.end) + 2
    buffer = [i * 37 % 251 for i in range(count * width)]
    for index in itertools.product(*map(range, shape)):
        read, write = source.position(index) * width, target.position(index) * width
        buffer[write : write + width] = buffer[read : read + width]
    checksum = 0
    for byte in buffer:
        checksum = (checksum * 1000003 + byte) % 2**32

    copy = f"memref.copy %source, %target : {source.type} to {target.type}\n"
    print(
        f"""
func.func private @copy{case}(%do: i1, %source: {source.type}, %target: {target.type}) {{
  scf.if %do {{
    {copy}
  }} else {{
    {copy * (num_copies - 1)}
  }}
  return
}}

// CHECK-LABEL: case {case}
// CHECK-NEXT: {checksum}
func.func private @case{case}() {{
  %true = arith.constant true
  %zero = arith.constant 0 : index
  %count = arith.constant {count} : index
  %bytes = arith.constant {count * width} : index
  %buffer = call @fill(%bytes) : (index) -> memref<?xi8>
  %elements = memref.view %buffer[%zero][%count] : memref<?xi8> to memref<?x{element}>
  {source.code("source")}
  {target.code("target")}
  call @copy{case}(%true, %source, %target) : (i1, {source.type}, {target.type}) -> ()
  vector.print str "case {case}\\n"
  call @report(%buffer, %bytes) : (memref<?xi8>, index) -> ()
  return
}}"""
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--crowded", action="store_true")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    print(PRELUDE)
    for case in range(args.count):
        emit_case(rng, case, 9 if args.crowded else 1)
    print("func.func @main() {")
    for case in range(args.count):
        print(f"  call @case{case}() : () -> ()")
    print("  return\n}")


if __name__ == "__main__":
    main()
