// DEFINE: %{run} = -memref-lower-init-ops -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: mlir-opt %s -eliminate-empty-tensors -one-shot-bufferize=bufferize-function-boundaries %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries emit-memref-init-ops" %{run}

// Each body reads what it would have read where it stands.

func.func @before_write_to_tensor(%m: memref<2xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  %saved = memref.alloc() : memref<2xi32>
  %old = tensor.generate {
  ^bb0(%j: index):
    %x = memref.load %m[%j] : memref<2xi32>
    tensor.yield %x : i32
  } : tensor<2xi32>
  %t = bufferization.to_tensor %m restrict writable : memref<2xi32> to tensor<2xi32>
  %new = tensor.insert %v into %t[%c0] : tensor<2xi32>
  bufferization.materialize_in_destination %old in restrict writable %saved : (tensor<2xi32>, memref<2xi32>) -> ()
  %a = memref.load %saved[%c0] : memref<2xi32>
  %b = tensor.extract %new[%c0] : tensor<2xi32>
  vector.print %a : i32
  vector.print %b : i32
  return
}

func.func @before_sibling_insertion(%a: tensor<2xi32>, %b: tensor<2xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  %r:2 = scf.forall (%i) in (2) shared_outs(%outA = %a, %outB = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    %new = tensor.from_elements %v {tensor.fill_destination} : tensor<1xi32>
    %old = tensor.generate {
    ^bb0(%j: index):
      %x = tensor.extract %outB[%i] : tensor<2xi32>
      tensor.yield %x : i32
    } {tensor.fill_destination} : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %old into %outA[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %new into %outB[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %x = tensor.extract %r#0[%c0] : tensor<2xi32>
  vector.print %x : i32
  return
}

// A body with unknown effects is no deallocation, to be moved past the copy.
func.func @before_its_own_copy(%a: tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %r = scf.forall (%i) in (2) shared_outs(%out = %a) -> tensor<2xi32> {
    %new = tensor.generate {
    ^bb0(%j: index):
      %x = func.call @seven() : () -> i32
      tensor.yield %x : i32
    } : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %x = tensor.extract %r[%c0] : tensor<2xi32>
  vector.print %x : i32
  return
}

func.func @seven() -> i32 {
  %c7 = arith.constant 7 : i32
  return %c7 : i32
}

// One element's write to a tensor is not seen by the next.
func.func @writes_a_tensor(%v: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.from_elements %v {tensor.fill_destination} : tensor<1xi32>
  %m = memref.alloc() : memref<2xi32>
  memref.generate %m {
  ^bb0(%i: index):
    %old = tensor.extract %t[%c0] : tensor<1xi32>
    %twice = arith.addi %old, %old : i32
    %u = tensor.insert %twice into %t[%c0] : tensor<1xi32>
    %new = tensor.extract %u[%c0] : tensor<1xi32>
    memref.yield %old : i32
  } : memref<2xi32>
  %x = memref.load %m[%c1] : memref<2xi32>
  vector.print %x : i32
  return
}

// The caller passes one buffer as both %m and %t.
func.func @reverses_its_destination(%m: memref<2xi32>, %t: tensor<2xi32>) {
  %c1 = arith.constant 1 : index
  %reversed = tensor.generate {
  ^bb0(%j: index):
    %k = arith.subi %c1, %j : index
    %x = memref.load %m[%k] : memref<2xi32>
    tensor.yield %x : i32
  } {tensor.fill_destination} : tensor<2xi32>
  %r = tensor.insert_slice %reversed into %t[0] [2] [1] : tensor<2xi32> into tensor<2xi32>
  %x = tensor.extract %r[%c1] : tensor<2xi32>
  vector.print %x : i32
  return
}

func.func @main() {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %c9 = arith.constant 9 : i32

  // CHECK: 3
  // CHECK-NEXT: 9
  %m = memref.alloc() : memref<2xi32>
  affine.store %c3, %m[0] : memref<2xi32>
  affine.store %c4, %m[1] : memref<2xi32>
  call @before_write_to_tensor(%m, %c9) : (memref<2xi32>, i32) -> ()

  // CHECK-NEXT: 3
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = arith.constant dense<[3, 4]> : tensor<2xi32>
  call @before_sibling_insertion(%a, %b, %c9) : (tensor<2xi32>, tensor<2xi32>, i32) -> ()

  // CHECK-NEXT: 4
  call @writes_a_tensor(%c4) : (i32) -> ()

  // CHECK-NEXT: 7
  call @before_its_own_copy(%a) : (tensor<2xi32>) -> ()

  // CHECK-NEXT: 3
  %n = memref.alloc() : memref<2xi32>
  affine.store %c3, %n[0] : memref<2xi32>
  affine.store %c4, %n[1] : memref<2xi32>
  %t = bufferization.to_tensor %n restrict writable : memref<2xi32> to tensor<2xi32>
  call @reverses_its_destination(%n, %t) : (memref<2xi32>, tensor<2xi32>) -> ()
  return
}
