// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// Each element writes to a copy of its own.

// CHECK-LABEL: func @body_writes_tensor
//       CHECK:   memref.generate
//       CHECK:     memref.copy %arg1, %[[COPY:[^ ]*]]
//       CHECK:     memref.store %{{.*}}, %[[COPY]]
func.func @body_writes_tensor(%m: memref<3xindex>, %t: tensor<3xindex>, %p: index) {
  memref.generate %m {
  ^bb0(%i: index):
    %u = tensor.insert %i into %t[%i] : tensor<3xindex>
    %v = tensor.extract %u[%p] : tensor<3xindex>
    memref.yield %v : index
  } : memref<3xindex>
  return
}

func.func private @unknown() -> i32

// A body with unknown effects is no deallocation, to be moved past the copy.

// CHECK-LABEL: func @fills_source_of_insertion
//       CHECK:   memref.generate %[[SOURCE:[^ ]*]]
//       CHECK:   memref.copy %[[SOURCE]]
func.func @fills_source_of_insertion(%t: tensor<2xi32>) -> tensor<2xi32> {
  %r = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<2xi32> {
    %m = memref.alloc() : memref<1xi32>
    memref.generate %m {
    ^bb0(%j: index):
      %x = func.call @unknown() : () -> i32
      memref.yield %x : i32
    } : memref<1xi32>
    %source = bufferization.to_tensor %m restrict : memref<1xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %source into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r : tensor<2xi32>
}
