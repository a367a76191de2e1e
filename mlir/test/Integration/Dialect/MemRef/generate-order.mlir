// The body runs in row-major order of the indices, whatever the layout, and
// sees the elements before it.

// DEFINE: %{loops} = for
// DEFINE: %{run} = mlir-opt %s -memref-lower-init-ops=loops=%{loops} -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: %{run}
// REDEFINE: %{loops} = affine
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2x2xindex>
  %counter = memref.alloca() : memref<index>
  memref.from_elements %c1 into %counter : memref<index>
  memref.from_elements %c0, %c0, %c0, %c0 into %m : memref<2x2xindex>
  %columns = memref.transpose %m (i, j) -> (j, i)
      : memref<2x2xindex> to memref<2x2xindex, strided<[1, 2]>>

  // Each element is its number, plus the first element.
  memref.generate %columns {
  ^bb0(%i: index, %j: index):
    %number = memref.load %counter[] : memref<index>
    %next = arith.addi %number, %c1 : index
    memref.store %next, %counter[] : memref<index>
    %first = memref.load %m[%c0, %c0] : memref<2x2xindex>
    %sum = arith.addi %number, %first : index
    memref.yield %sum : index
  } : memref<2x2xindex, strided<[1, 2]>>

  // CHECK: ( ( 1, 4 ), ( 3, 5 ) )
  %all = vector.transfer_read %m[%c0, %c0], %c0
      : memref<2x2xindex>, vector<2x2xindex>
  vector.print %all : vector<2x2xindex>
  return
}
