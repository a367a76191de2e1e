// RUN: mlir-opt %s -canonicalize -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -lower-vector-mask -convert-vector-to-scf -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -canonicalize | FileCheck %s --check-prefix=IR

func.func @after_write(%t: tensor<2xi32>, %mask: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7 : i32
  %twos = arith.constant dense<2> : vector<2xi32>
  %threes = arith.constant dense<3> : vector<2xi32>

  %first = vector.transfer_write %twos, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %second = vector.mask %mask {
    vector.transfer_write %threes, %first[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  } : vector<2xi1> -> tensor<2xi32>
  %both = vector.transfer_read %second[%c0], %pad : tensor<2xi32>, vector<2xi32>
  // CHECK: ( 3, 2 )
  vector.print %both : vector<2xi32>

  %full = vector.transfer_write %threes, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %padded = vector.mask %mask {
    vector.transfer_read %full[%c0], %pad {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  // CHECK-NEXT: ( 3, 7 )
  vector.print %padded : vector<2xi32>
  return
}

// The mask makes no difference if the padding is what was written.
// IR-LABEL: func @same_splat
//  IR-NEXT:   %[[SEVENS:.*]] = arith.constant dense<7>
//  IR-NEXT:   return %[[SEVENS]]
func.func @same_splat(%t: tensor<2xi32>, %mask: vector<2xi1>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7 : i32
  %sevens = arith.constant dense<7> : vector<2xi32>
  %full = vector.transfer_write %sevens, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %padded = vector.mask %mask {
    vector.transfer_read %full[%c0], %pad {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  return %padded : vector<2xi32>
}

func.func @main() {
  %t = arith.constant dense<1> : tensor<2xi32>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  call @after_write(%t, %mask) : (tensor<2xi32>, vector<2xi1>) -> ()
  return
}
