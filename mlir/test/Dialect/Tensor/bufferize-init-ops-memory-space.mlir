// RUN: mlir-opt %s -split-input-file -verify-diagnostics -canonicalize \
// RUN:   -one-shot-bufferize=must-infer-memory-space | FileCheck %s
// RUN: mlir-opt %s -split-input-file -verify-diagnostics -canonicalize \
// RUN:   -one-shot-bufferize="must-infer-memory-space emit-memref-init-ops" \
// RUN:   -memref-lower-init-ops | FileCheck %s

// CHECK-LABEL: func @elements
//   CHECK-NOT:   memref.alloc
//       CHECK:   store {{.*}} : memref<2xf32, 3>
func.func @elements(%a: f32, %d: memref<2xf32, 3>) {
  %t = tensor.from_elements %a, %a : tensor<2xf32>
  bufferization.materialize_in_destination %t in writable %d
      : (tensor<2xf32>, memref<2xf32, 3>) -> ()
  return
}

// The body reads the destination, so it needs a buffer in the same space.
// CHECK-LABEL: func @generated
//       CHECK:   memref.alloc(%{{.*}}) {{.*}} : memref<?xf32, 3>
func.func @generated(%d: memref<?xf32, 3>, %n: index, %j: index) {
  %t = tensor.generate %n {
  ^bb0(%i: index):
    %v = memref.load %d[%j] : memref<?xf32, 3>
    tensor.yield %v : f32
  } : tensor<?xf32>
  bufferization.materialize_in_destination %t in writable %d
      : (tensor<?xf32>, memref<?xf32, 3>) -> ()
  return
}

// -----

func.func @nothing_to_infer_from(%a: f32) -> tensor<2xf32> {
  // expected-error @below {{could not infer memory space}}
  // expected-error @below {{failed to bufferize op}}
  %t = tensor.from_elements %a, %a : tensor<2xf32>
  return %t : tensor<2xf32>
}
