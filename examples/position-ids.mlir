// Numbers a window of a sequence. Stock MLIR fills a new buffer and copies it.

// REQUIRES: memref-init-ops
// RUN: mlir-opt %s -canonicalize \
// RUN:   -one-shot-bufferize="bufferize-function-boundaries emit-memref-init-ops" -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=DIRECT
// RUN: mlir-opt %t -memref-lower-init-ops | mlir-opt %pipeline \
// RUN: | mlir-cpu-runner -entry-point-result=void -shared-libs=%runtime | FileCheck %s

//      DIRECT: func @number
// DIRECT-NEXT:   %[[WINDOW:.*]] = memref.subview %arg0[2] [4] [1]
// DIRECT-NEXT:   memref.generate %[[WINDOW]]
// DIRECT-NEXT:   ^bb0(%[[I:.*]]: index):
// DIRECT-NEXT:     memref.yield %[[I]]
// DIRECT-NEXT:   }
// DIRECT-NEXT:   return %arg0
func.func @number(%all: tensor<8xindex>) -> tensor<8xindex> {
  %ids = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<4xindex>
  %r = tensor.insert_slice %ids into %all[2] [4] [1] : tensor<4xindex> into tensor<8xindex>
  return %r : tensor<8xindex>
}

// CHECK: ( 9, 9, 0, 1, 2, 3, 9, 9 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %nines = arith.constant dense<9> : tensor<8xindex>
  %r = call @number(%nines) : (tensor<8xindex>) -> tensor<8xindex>
  %all = vector.transfer_read %r[%c0], %c0 : tensor<8xindex>, vector<8xindex>
  vector.print %all : vector<8xindex>
  return
}
