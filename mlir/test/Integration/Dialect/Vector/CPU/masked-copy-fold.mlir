// RUN: mlir-opt %s -canonicalize -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-linalg-to-loops -convert-vector-to-scf -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// With a mask on either side, writing what was read does not give the source.

func.func @copy(%from: tensor<2xi32>, %to: tensor<2xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 9 : i32
  %mask = vector.create_mask %n : vector<2xi1>

  %all = vector.transfer_read %from[%c0], %pad : tensor<2xi32>, vector<2xi32>
  %kept = vector.transfer_write %all, %to[%c0], %mask : vector<2xi32>, tensor<2xi32>
  %a = tensor.extract %kept[%c1] : tensor<2xi32>
  // CHECK: 4
  vector.print %a : i32

  %part = vector.transfer_read %from[%c0], %pad, %mask : tensor<2xi32>, vector<2xi32>
  %padded = vector.transfer_write %part, %kept[%c0] : vector<2xi32>, tensor<2xi32>
  %b = tensor.extract %padded[%c1] : tensor<2xi32>
  // CHECK-NEXT: 9
  vector.print %b : i32
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %from = arith.constant dense<[1, 2]> : tensor<2xi32>
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %to = tensor.from_elements %three, %four : tensor<2xi32>
  call @copy(%from, %to, %c1) : (tensor<2xi32>, tensor<2xi32>, index) -> ()
  return
}

// RUN: mlir-opt %s -canonicalize | FileCheck %s --check-prefix=IR
// IR-LABEL: func @onto_itself
//  IR-NEXT:   return
func.func @onto_itself(%t: tensor<2xi32>, %mask: vector<2xi1>, %pad: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %t[%c0], %pad, %mask {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  %r = vector.transfer_write %v, %t[%c0], %mask {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  return %r : tensor<2xi32>
}
