// RUN: mlir-opt %s -split-input-file -allow-unregistered-dialect \
// RUN:   -value-bounds-optimizations -canonicalize | FileCheck %s

// CHECK-LABEL: func @whole_tiles
//       CHECK:   tensor.extract_slice %{{.*}}[%{{.*}}] [8] [1]
//       CHECK:   arith.minsi
func.func @whole_tiles(%t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %whole = affine.apply affine_map<()[n] -> (n floordiv 8 * 8)>()[%n]
  scf.for %i = %c0 to %whole step %c8 {
    %left = arith.subi %n, %i : index
    %size = arith.minsi %left, %c8 : index
    %s = tensor.extract_slice %t[%i] [%size] [1] : tensor<?xf32> to tensor<?xf32>
    "test.some_use"(%s) : (tensor<?xf32>) -> ()
  }
  scf.for %i = %c0 to %n step %c8 {
    %left = arith.subi %n, %i : index
    %size = arith.minsi %left, %c8 : index
    "test.some_use"(%size) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func @signs
//  CHECK-SAME:   (%[[X:.*]]: index, %[[Y:.*]]: index)
//       CHECK:   %[[U:.*]] = arith.minui
//       CHECK:   return %[[X]], %[[U]], %[[Y]]
func.func @signs(%x: index, %y: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %ordered = arith.cmpi sle, %x, %y : index
  cf.assert %ordered, "order"
  %signed = arith.minsi %x, %y : index
  %unknown = arith.minui %x, %y : index
  %positive = arith.cmpi sge, %x, %c0 : index
  cf.assert %positive, "sign"
  %unsigned = index.maxu %x, %y
  return %signed, %unknown, %unsigned : index, index, index
}

// -----

//       CHECK: #[[MAP:.*]] = affine_map<()[s0, s1] -> (s1, s0)>
//       CHECK: func @some_results
//       CHECK:   affine.min #[[MAP]]
func.func @some_results(%n: index, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %r = affine.min affine_map<()[i, x, n] -> (n, i, x)>()[%i, %x, %n]
    "test.some_use"(%r) : (index) -> ()
  }
  return
}

// -----

// An induction variable is no symbol, and neither is what is computed from it.
// CHECK-LABEL: func @symbol
//   CHECK-NOT:   arith.minsi
func.func @symbol() {
  %c8 = arith.constant 8 : index
  affine.for %i = 0 to 8 {
    %x = "test.some_def"() : () -> index
    %large = arith.maxsi %x, %c8 : index
    %m = arith.minsi %i, %large : index
    %r = affine.apply affine_map<()[m] -> (m * 2)>()[%m]
    %parts:2 = affine.delinearize_index %m into (2, 4) : index, index
    %s = affine.apply affine_map<()[part] -> (part + 1)>()[%parts#1]
    "test.some_use"(%r, %s) : (index, index) -> ()
  }
  return
}
