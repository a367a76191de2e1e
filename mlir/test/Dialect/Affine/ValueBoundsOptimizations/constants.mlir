// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -canonicalize \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @remainders
//   CHECK-DAG:   %[[ZERO:.*]] = arith.constant 0 : index
//       CHECK:   scf.for %[[I:.*]] =
//       CHECK:     %[[REST:.*]] = arith.remui %[[I]]
//       CHECK:     call @use(%[[ZERO]], %[[I]], %[[I]], %[[REST]])
func.func @remainders(%n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %n step %c8 {
    %zero = arith.remsi %i, %c4 : index
    %same = arith.remui %i, %n : index
    %affine = affine.apply affine_map<(i)[n] -> (i mod n)>(%i)[%n]
    %rest = arith.remui %i, %c16 : index
    func.call @use(%zero, %same, %affine, %rest) : (index, index, index, index) -> ()
  }
  return
}
func.func private @use(index, index, index, index)

// -----

// CHECK-LABEL: func @negative_dividend
//       CHECK:   arith.remsi
func.func @negative_dividend(%x: index) -> index {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %small = arith.minsi %x, %c3 : index
  %r = arith.remsi %small, %c4 : index
  return %r : index
}

// -----

// CHECK-LABEL: func @size_behind_check
//       CHECK:   tensor.extract_slice %{{.*}}[0] [%{{.*}}] [1]
//       CHECK:   cf.assert
//       CHECK:   tensor.extract_slice %{{.*}}[0] [4] [1]
func.func @size_behind_check(%t: tensor<?xf32>, %n: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c4 = arith.constant 4 : index
  %before = tensor.extract_slice %t[0] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %is4 = arith.cmpi eq, %n, %c4 : index
  cf.assert %is4, "size"
  %after = tensor.extract_slice %t[0] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  return %before, %after : tensor<?xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func @difference
//       CHECK:   memref.subview %{{.*}}[%{{.*}}] [8] [1]
func.func @difference(%m: memref<?xf32>, %i: index) -> memref<?xf32, strided<[1], offset: ?>> {
  %c8 = arith.constant 8 : index
  %end = index.add %i, %c8
  %size = arith.subi %end, %i : index
  %s = memref.subview %m[%i] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  return %s : memref<?xf32, strided<[1], offset: ?>>
}

// -----

// A constant step must be positive, even in a loop that never runs.

// CHECK-LABEL: func @zero_step
//       CHECK:   %[[STEP:.*]] = arith.remui
//       CHECK:   scf.parallel {{.*}} step (%[[STEP]])
func.func @zero_step(%n: index, %c: i1) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %n step %c8 {
    %step = arith.remui %i, %c8 : index
    scf.if %c {
      scf.parallel (%j) = (%c0) to (%n) step (%step) {
        vector.print %j : index
      }
    }
  }
  return
}

// -----

// The same goes for a dividend that is 0, and for a divisor.

// CHECK-LABEL: func @zero_dividend
//       CHECK:   %[[ZERO:.*]] = arith.remui
//       CHECK:   affine.apply {{.*}}%[[ZERO]]]
func.func @zero_dividend(%n: index, %x: index) -> index {
  %c0 = arith.constant 0 : index
  %positive = arith.cmpi sgt, %n, %c0 : index
  cf.assert %positive, "is positive"
  %zero = arith.remui %c0, %n : index
  %r = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%x, %zero]
  return %r : index
}

// -----

// And for the divisor of any other affine op, and an inner tile size.

// CHECK-LABEL: func @zero_in_other_ops
//       CHECK:   %[[ZERO:.*]] = arith.remui
//       CHECK:   affine.for %{{.*}} = 0 to {{.*}}%[[ZERO]]]
//       CHECK:     affine.if {{.*}}[%[[ZERO]]]
//       CHECK:       affine.store {{.*}} mod symbol(%[[ZERO]])]
//       CHECK:   linalg.pack {{.*}} inner_tiles = [%[[ZERO]]]
func.func @zero_in_other_ops(%n: index, %x: f32, %m: memref<?xf32>, %t: tensor<?xf32>,
                             %dest: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %positive = arith.cmpi sgt, %n, %c0 : index
  cf.assert %positive, "is positive"
  %zero = arith.remui %c0, %n : index
  affine.for %i = 0 to affine_map<()[s0, s1] -> (s0 ceildiv s1)>()[%n, %zero] {
    affine.if affine_set<(d0)[s0] : (d0 mod s0 == 0)>(%i)[%zero] {
      affine.store %x, %m[%i mod symbol(%zero)] : memref<?xf32>
    }
  }
  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%zero] into %dest
      : tensor<?xf32> -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
