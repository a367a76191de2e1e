// RUN: mlir-opt %s -scf-parallel-loop-fusion | FileCheck %s

memref.global "private" @variable : memref<64xf32> = dense<2.0>

func.func private @external(f32)

func.func private @square(%x: f32) -> f32 {
  %y = arith.mulf %x, %x : f32
  return %y : f32
}

func.func private @read(%m: memref<64xf32>) -> f32 {
  %v = affine.load %m[0] : memref<64xf32>
  return %v : f32
}

func.func private @write_global(%x: f32) {
  %g = memref.get_global @variable : memref<64xf32>
  affine.store %x, %g[63] : memref<64xf32>
  return
}

func.func private @recursive(%x: f32) {
  call @recursive(%x) : (f32) -> ()
  call @write_global(%x) : (f32) -> ()
  return
}

func.func private @keep(memref<64xf32>)

// Stores to distinct arguments are independent.

// CHECK-LABEL: func @two_arguments(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @two_arguments(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %a[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %b[%i] : memref<64xf32>
  }
  return
}

// The callee cannot reach the buffer yet.

// CHECK-LABEL: func @unreachable(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @unreachable(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  %t = memref.alloc() : memref<64xf32>
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %t[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    func.call @external(%v) : (f32) -> ()
  }
  func.call @keep(%t) : (memref<64xf32>) -> ()
  return
}

// The callee may have kept the buffer.

// CHECK-LABEL: func @captured(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @captured(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  %t = memref.alloc() : memref<64xf32>
  func.call @keep(%t) : (memref<64xf32>) -> ()
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %t[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    func.call @external(%v) : (f32) -> ()
  }
  return
}

// The callee has no effects.

// CHECK-LABEL: func @pure_callee(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @pure_callee(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %w = func.call @square(%v) : (f32) -> f32
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %w = func.call @square(%v) : (f32) -> f32
  }
  return
}

// Both callees only read.

// CHECK-LABEL: func @reading_callee(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @reading_callee(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %w = func.call @read(%a) : (memref<64xf32>) -> f32
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %w = func.call @read(%a) : (memref<64xf32>) -> f32
  }
  return
}

// The callee reads what the first loop writes.

// CHECK-LABEL: func @callee_reads_result(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @callee_reads_result(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %a[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %w = func.call @read(%a) : (memref<64xf32>) -> f32
  }
  return
}

// The callee writes to the global.

// CHECK-LABEL: func @writing_callee(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @writing_callee(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  %g = memref.get_global @variable : memref<64xf32>
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %g[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    func.call @recursive(%v) : (f32) -> ()
  }
  return
}

// Unknown callees may depend on each other.

// CHECK-LABEL: func @two_external_calls(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @two_external_calls(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    func.call @external(%v) : (f32) -> ()
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    func.call @external(%v) : (f32) -> ()
  }
  return
}

// Each iteration has its own vector.

// CHECK-LABEL: func @vectors(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @vectors(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32,
    %w: vector<8xf32>) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    vector.store %w, %a[%i] : memref<64xf32>, vector<8xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %x = vector.load %a[%i] : memref<64xf32>, vector<8xf32>
  }
  return
}

// The vector reaches into the next iteration.

// CHECK-LABEL: func @wide_vectors(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @wide_vectors(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32,
    %w: vector<8xf32>) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    vector.store %w, %a[%i] : memref<64xf32>, vector<8xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %x = vector.load %a[%i] : memref<64xf32>, vector<8xf32>
  }
  return
}

// The same goes for transfers.

// CHECK-LABEL: func @transfers(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @transfers(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32,
    %w: vector<8xf32>) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    vector.transfer_write %w, %a[%i] : vector<8xf32>, memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %x = vector.transfer_read %a[%i], %v : memref<64xf32>, vector<8xf32>
  }
  return
}

// The transfer reaches into the next iteration.

// CHECK-LABEL: func @wide_transfers(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @wide_transfers(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %a[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %x = vector.transfer_read %a[%i], %v : memref<64xf32>, vector<8xf32>
  }
  return
}

// Each iteration has its own tile.

// CHECK-LABEL: func @tiles(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @tiles(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %tile = memref.subview %a[%i] [8] [1]
        : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32)
        outs(%tile : memref<8xf32, strided<[1], offset: ?>>)
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %tile = memref.subview %a[%i] [8] [1]
        : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32)
        outs(%tile : memref<8xf32, strided<[1], offset: ?>>)
  }
  return
}

// The tiles overlap.

// CHECK-LABEL: func @wide_tiles(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @wide_tiles(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %tile = memref.subview %a[%i] [8] [1]
        : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32)
        outs(%tile : memref<8xf32, strided<[1], offset: ?>>)
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    %tile = memref.subview %a[%i] [8] [1]
        : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32)
        outs(%tile : memref<8xf32, strided<[1], offset: ?>>)
  }
  return
}

// The views are disjoint.

// CHECK-LABEL: func @halves(
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @halves(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32,
    %big: memref<128xf32>) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  %low = memref.subview %big[0] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1]>>
  %high = memref.subview %big[64] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1], offset: 64>>
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %low[%i] : memref<64xf32, strided<[1]>>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %high[%i] : memref<64xf32, strided<[1], offset: 64>>
  }
  return
}

// The views share one element.

// CHECK-LABEL: func @overlapping_views(
//       CHECK:   scf.parallel
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @overlapping_views(%a: memref<64xf32>, %b: memref<64xf32>, %v: f32,
    %big: memref<128xf32>) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %step = arith.constant 1 : index
  %low = memref.subview %big[0] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1]>>
  %high = memref.subview %big[63] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1], offset: 63>>
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %low[%i] : memref<64xf32, strided<[1]>>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%step) {
    memref.store %v, %high[%i] : memref<64xf32, strided<[1], offset: 63>>
  }
  return
}

// The source of a view is not followed for ever.

// CHECK-LABEL: func @view_of_itself
//       CHECK:   scf.parallel
func.func @view_of_itself(%out: memref<64xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  return
^unreachable:
  %view = memref.cast %view : memref<64xf32> to memref<64xf32>
  scf.parallel (%i) = (%c0) to (%c64) step (%c1) {
    memref.copy %out, %view : memref<64xf32> to memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%c64) step (%c1) {
    memref.store %x, %out[%i] : memref<64xf32>
  }
  return
}
