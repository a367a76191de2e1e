// A parallel loop over the rows of a tensor, made serial before bufferization.
// Stock MLIR crashes on it.

// REQUIRES: loop-nest
// RUN: mlir-opt %s -scf-forall-to-for -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=SERIAL
// RUN: mlir-opt %t %pipeline \
// RUN: | mlir-cpu-runner -entry-point-result=void -shared-libs=%runtime | FileCheck %s

//      SERIAL: scf.for %[[I:.*]] = %{{.*}} iter_args(%[[OUT:.*]] = %arg0)
// SERIAL-NEXT:   %[[NEXT:.*]] = tensor.insert_slice %arg1 into %[[OUT]][%[[I]], 0]
// SERIAL-NEXT:   scf.yield %[[NEXT]]
func.func @repeat(%t: tensor<3x2xi32>, %row: tensor<2xi32>) -> tensor<3x2xi32> {
  %r = scf.forall (%i) in (3) shared_outs(%out = %t) -> tensor<3x2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 2] [1, 1]
          : tensor<2xi32> into tensor<3x2xi32>
    }
  }
  return %r : tensor<3x2xi32>
}

// CHECK: ( ( 4, 7 ), ( 4, 7 ), ( 4, 7 ) )
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %row = arith.constant dense<[4, 7]> : tensor<2xi32>
  %t = tensor.empty() : tensor<3x2xi32>
  %r = call @repeat(%t, %row) : (tensor<3x2xi32>, tensor<2xi32>) -> tensor<3x2xi32>
  %all = vector.transfer_read %r[%c0, %c0], %zero : tensor<3x2xi32>, vector<3x2xi32>
  vector.print %all : vector<3x2xi32>
  return
}
