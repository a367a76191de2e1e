// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -canonicalize \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @in_loop
//   CHECK-NOT:   cf.assert
//   CHECK-NOT:   scf.if
//       CHECK:   memref.store
func.func @in_loop(%m: memref<?xf32>, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  scf.for %i = %c1 to %n step %c1 {
    %inside = arith.cmpi ult, %i, %n : index
    cf.assert %inside, "outside"
    %left = index.sub %i, %c1
    %exists = index.cmp sge(%left, %c0)
    scf.if %exists {
      memref.store %f, %m[%left] : memref<?xf32>
    }
  }
  return
}

// -----

// The first check implies the second, and not the other way round.
// CHECK-LABEL: func @two_checks
//       CHECK:   cf.assert %{{.*}}, "first"
//   CHECK-NOT:   "second"
//   CHECK-NOT:   "again"
//       CHECK:   cf.assert %{{.*}}, "tighter"
func.func @two_checks(%x: index, %n: index) {
  %c1 = arith.constant 1 : index
  %below = arith.cmpi slt, %x, %n : index
  %above = arith.cmpi sgt, %n, %x : index
  cf.assert %below, "first"
  cf.assert %above, "second"
  cf.assert %below, "again"
  %next = arith.addi %x, %c1 : index
  %tighter = arith.cmpi slt, %next, %n : index
  cf.assert %tighter, "tighter"
  return
}

// -----

// CHECK-LABEL: func @protected_ops
//       CHECK:   cf.assert %{{.*}}, "fits"
//       CHECK:   cf.assert %{{.*}}, "divisor"
func.func @protected_ops(%t: tensor<8xf32>, %n: index) -> (tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  // Both may have been hoisted from behind their checks.
  %s = tensor.extract_slice %t[0] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  %r = arith.remui %c8, %n : index
  %fits = arith.cmpi ule, %n, %c8 : index
  cf.assert %fits, "fits"
  %some = arith.cmpi ne, %n, %c0 : index
  cf.assert %some, "divisor"
  return %s, %r : tensor<?xf32>, index
}

// -----

// CHECK-LABEL: func @overflow_checks
//       CHECK:   cf.assert %{{.*}}, "index"
//       CHECK:   cf.assert %{{.*}}, "i32"
func.func @overflow_checks(%x: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %next = arith.addi %x, %c1 : index
  %grew = arith.cmpi sgt, %next, %x : index
  cf.assert %grew, "index"
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %narrow = arith.index_cast %n : index to i32
  %zero = arith.constant 0 : i32
  %fits = arith.cmpi sge, %narrow, %zero : i32
  cf.assert %fits, "i32"
  return
}

// -----

// CHECK-LABEL: func @blocks
//       CHECK:   cf.assert %{{.*}}, "entry"
//   CHECK-NOT:   "dominated"
//       CHECK:   cf.assert %{{.*}}, "one path"
//       CHECK:   cf.assert %{{.*}}, "both paths"
func.func @blocks(%x: index, %c: i1) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %below8 = arith.cmpi slt, %x, %c8 : index
  %below9 = arith.cmpi slt, %x, %c9 : index
  %below4 = arith.cmpi slt, %x, %c4 : index
  cf.assert %below8, "entry"
  cf.cond_br %c, ^checked, ^join
^checked:
  cf.assert %below9, "dominated"
  cf.assert %below4, "one path"
  cf.br ^join
^join:
  cf.assert %below4, "both paths"
  return
^unreachable:
  %cycle = arith.addi %cycle, %c1 : index
  %odd = arith.cmpi slt, %cycle, %x : index
  cf.assert %odd, "unreachable"
  cf.br ^unreachable
}

// -----

// CHECK-LABEL: func @graph_region
//       CHECK:   cf.assert %{{.*}}, "one"
//       CHECK:   cf.assert %{{.*}}, "other"
func.func @graph_region(%c: i1) {
  test.graph_region {
    cf.assert %c, "one"
    cf.assert %c, "other"
    "test.return"() : () -> ()
  }
  return
}

// -----

// CHECK-LABEL: func @clamped_indices
//   CHECK-NOT:   "clamped"
//       CHECK:   cf.assert %{{.*}}, "unknown"
func.func @clamped_indices(%any: tensor<4xi32>, %i: index) {
  %limit = arith.constant 10 : i64
  %t = tosa.clamp %any {min_val = 0 : i32, max_val = 9 : i32} : (tensor<4xi32>) -> tensor<4xi32>
  %a = tensor.extract %t[%i] : tensor<4xi32>
  %x = arith.extsi %a : i32 to i64
  %inside = arith.cmpi ult, %x, %limit : i64
  cf.assert %inside, "clamped"
  %b = tensor.extract %any[%i] : tensor<4xi32>
  %y = arith.extsi %b : i32 to i64
  %maybe = arith.cmpi ult, %y, %limit : i64
  cf.assert %maybe, "unknown"
  return
}

// -----

// CHECK-LABEL: func @narrow_indices
//       CHECK:   cf.assert
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
func.func @narrow_indices(%x: i32) {
  %c0 = arith.constant 0 : index
  %i = arith.index_castui %x : i32 to index
  %positive = arith.cmpi sge, %i, %c0 : index
  cf.assert %positive, "negative"
  return
}
}
