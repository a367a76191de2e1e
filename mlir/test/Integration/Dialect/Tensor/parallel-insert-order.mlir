// DEFINE: %{option} = analysis-heuristic=bottom-up
// DEFINE: %{run} = mlir-opt %s -one-shot-bufferize=%{option} \
// DEFINE:     -convert-linalg-to-loops -expand-strided-metadata -lower-affine \
// DEFINE:     -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{option} = analysis-heuristic=top-down
// RUN: %{run}
// REDEFINE: %{option} = copy-before-write
// RUN: %{run}
// RUN: mlir-opt %s -one-shot-bufferize | FileCheck %s --check-prefix=IR

func.func @swap() {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = arith.constant dense<[3, 4]> : tensor<2xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%x = %a, %y = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    %of_x = tensor.extract_slice %x[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %of_y = tensor.extract_slice %y[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %of_y into %x[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %of_x into %y[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %first = tensor.extract %r#0[%c0] : tensor<2xi32>
  %second = tensor.extract %r#1[%c0] : tensor<2xi32>
  // CHECK: 3
  // CHECK-NEXT: 1
  vector.print %first : i32
  vector.print %second : i32
  return
}

// Tiles that go back to where they came from need no copy.
// IR-LABEL: func @own_tiles
//       IR:   scf.forall
//   IR-NOT:     memref.alloc
//       IR:   return
func.func @own_tiles() {
  %c1 = arith.constant 1 : index
  %a = arith.constant dense<0> : tensor<2x2xi32>
  %r = scf.forall (%i) in (2) shared_outs(%x = %a) -> tensor<2x2xi32> {
    %left = tensor.extract_slice %x[%i, 0] [1, 1] [1, 1] : tensor<2x2xi32> to tensor<1x1xi32>
    %right = tensor.extract_slice %x[%i, 1] [1, 1] [1, 1] : tensor<2x2xi32> to tensor<1x1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %left into %x[%i, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<2x2xi32>
      tensor.parallel_insert_slice %right into %x[%i, 1] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<2x2xi32>
    }
  }
  %last = tensor.extract %r[%c1, %c1] : tensor<2x2xi32>
  // CHECK-NEXT: 0
  vector.print %last : i32
  return
}

// Nor does a tile that is computed in place, and also goes to another output.
// IR-LABEL: func @tile_twice
//       IR:   scf.forall
//   IR-NOT:     memref.alloc
//       IR:   return
func.func @tile_twice() {
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %a = arith.constant dense<0> : tensor<2xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%x = %a, %y = %a) -> (tensor<2xi32>, tensor<2xi32>) {
    %slice = tensor.extract_slice %x[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %tile = linalg.fill ins(%seven : i32) outs(%slice : tensor<1xi32>) -> tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %x[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %tile into %y[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %last = tensor.extract %r#1[%c1] : tensor<2xi32>
  // CHECK-NEXT: 7
  vector.print %last : i32
  return
}

// Nor if it passes through a branch, or lies beside the earlier insertion.
// IR-LABEL: func @branch_and_neighbor
//   IR-NOT:   memref.alloc
//       IR:   return
func.func @branch_and_neighbor(%c: i1, %value: i32, %a: memref<2x3xi32>, %b: memref<2x3xi32>) {
  %ta = bufferization.to_tensor %a restrict writable : memref<2x3xi32> to tensor<2x3xi32>
  %tb = bufferization.to_tensor %b restrict writable : memref<2x3xi32> to tensor<2x3xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%x = %ta, %y = %tb) -> (tensor<2x3xi32>, tensor<2x3xi32>) {
    %slice = tensor.extract_slice %x[%i, 0] [1, 1] [1, 1] : tensor<2x3xi32> to tensor<1x1xi32>
    %filled = linalg.fill ins(%value : i32) outs(%slice : tensor<1x1xi32>) -> tensor<1x1xi32>
    %tile = scf.if %c -> tensor<1x1xi32> {
      %sum = linalg.add ins(%filled, %filled : tensor<1x1xi32>, tensor<1x1xi32>) outs(%filled : tensor<1x1xi32>) -> tensor<1x1xi32>
      scf.yield %sum : tensor<1x1xi32>
    } else {
      scf.yield %filled : tensor<1x1xi32>
    }
    %neighbor = tensor.extract_slice %y[%i, 1] [1, 1] [1, 1] : tensor<2x3xi32> to tensor<1x1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %x[%i, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<2x3xi32>
      tensor.parallel_insert_slice %tile into %y[%i, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<2x3xi32>
      tensor.parallel_insert_slice %neighbor into %x[%i, 2] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<2x3xi32>
    }
  }
  return
}

func.func @main() {
  call @swap() : () -> ()
  call @own_tiles() : () -> ()
  call @tile_twice() : () -> ()
  return
}
