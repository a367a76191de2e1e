// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s
// RUN: mlir-opt %s -affine-loop-fusion=maximal | FileCheck %s

memref.global "private" constant @constant : memref<64xf32> = dense<2.0>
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

func.func private @write_boxed(%m: memref<64xf32>, %x: f32) {
  %box = memref.alloca() : memref<memref<64xf32>>
  memref.store %m, %box[] : memref<memref<64xf32>>
  %same = memref.load %box[] : memref<memref<64xf32>>
  affine.store %x, %same[63] : memref<64xf32>
  return
}

// The callee has no effects.

// CHECK-LABEL: func @pure_callee(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @pure_callee(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    %w = func.call @square(%v) : (f32) -> f32
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    %w = func.call @square(%v) : (f32) -> f32
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// The callee only reads its argument.

// CHECK-LABEL: func @reading_callee(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @reading_callee(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    %w = func.call @read(%a) : (memref<64xf32>) -> f32
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// The callee writes what the producer reads.

// CHECK-LABEL: func @writing_callee(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @writing_callee(%a: memref<64xf32>, %out: memref<64xf32>) {
  %g = memref.get_global @variable : memref<64xf32>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %g[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @write_global(%v) : (f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// So does one that calls itself.

// CHECK-LABEL: func @recursive_callee(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @recursive_callee(%a: memref<64xf32>, %out: memref<64xf32>) {
  %g = memref.get_global @variable : memref<64xf32>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %g[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @recursive(%v) : (f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// So does one that loads the memref from memory.

// CHECK-LABEL: func @boxing_callee(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @boxing_callee(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @write_boxed(%a, %v) : (memref<64xf32>, f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// Each call is still made once, in the same order.

// CHECK-LABEL: func @calls_kept(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @calls_kept(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// Fusion would drop calls.

// CHECK-LABEL: func @calls_dropped(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @calls_dropped(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 32 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// Fusion would reverse the calls.

// CHECK-LABEL: func @calls_reversed(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @calls_reversed(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[63 - %j] : memref<64xf32>
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// Fusion would interleave the calls.

// CHECK-LABEL: func @calls_interleaved(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @calls_interleaved(%a: memref<64xf32>, %out: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %a[%i] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// The calls of a nest keep their order too.

// CHECK-LABEL: func @calls_kept_2d(
//       CHECK:   affine.for
//       CHECK:   affine.for
//   CHECK-NOT:   affine.for
func.func @calls_kept_2d(%v: f32, %out: memref<8x4xf32>) {
  %t = memref.alloc() : memref<8x4xf32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 4 {
      func.call @external(%v) : (f32) -> ()
      affine.store %v, %t[%i, %j] : memref<8x4xf32>
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 4 {
      %w = affine.load %t[%i, %j] : memref<8x4xf32>
      affine.store %w, %out[%i, %j] : memref<8x4xf32>
    }
  }
  return
}

// No call writes to a constant.

// CHECK-LABEL: func @constant_global(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @constant_global(%a: memref<64xf32>, %out: memref<64xf32>) {
  %g = memref.get_global @constant : memref<64xf32>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %g[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// A call may write to any other global.

// CHECK-LABEL: func @variable_global(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @variable_global(%a: memref<64xf32>, %out: memref<64xf32>) {
  %g = memref.get_global @variable : memref<64xf32>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %g[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    func.call @external(%v) : (f32) -> ()
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// The views are disjoint.

// CHECK-LABEL: func @halves(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @halves(%a: memref<64xf32>, %out: memref<64xf32>, %big: memref<128xf32>) {
  %low = memref.subview %big[0] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1]>>
  %high = memref.subview %big[64] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1], offset: 64>>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %low[%i] : memref<64xf32, strided<[1]>>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %high[%j] : memref<64xf32, strided<[1], offset: 64>>
  }
  return
}

// The views share one element.

// CHECK-LABEL: func @overlapping_views(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @overlapping_views(%a: memref<64xf32>, %out: memref<64xf32>, %big: memref<128xf32>) {
  %low = memref.subview %big[0] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1]>>
  %high = memref.subview %big[63] [64] [1]
      : memref<128xf32> to memref<64xf32, strided<[1], offset: 63>>
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %low[%i] : memref<64xf32, strided<[1]>>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %high[%j] : memref<64xf32, strided<[1], offset: 63>>
  }
  return
}

// Neither choice is the output.

// CHECK-LABEL: func @if_result(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @if_result(%a: memref<64xf32>, %out: memref<64xf32>,
    %b: memref<64xf32>, %c: i1) {
  %x = scf.if %c -> memref<64xf32> {
    scf.yield %a : memref<64xf32>
  } else {
    scf.yield %b : memref<64xf32>
  }
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// One choice is the output.

// CHECK-LABEL: func @if_result_is_output(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @if_result_is_output(%a: memref<64xf32>, %out: memref<64xf32>,
    %b: memref<64xf32>, %c: i1) {
  %x = scf.if %c -> memref<64xf32> {
    scf.yield %a : memref<64xf32>
  } else {
    scf.yield %out : memref<64xf32>
  }
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xf32>
    affine.store %v, %t[%i] : memref<64xf32>
  }
  affine.for %j = 0 to 64 {
    %v = affine.load %t[%j] : memref<64xf32>
    affine.store %v, %out[%j] : memref<64xf32>
  }
  return
}

// The buffers are distinct in each iteration.

// CHECK-LABEL: func @swapped(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @swapped(%a: memref<64xf32>, %out: memref<64xf32>) {
  %r:2 = affine.for %k = 0 to 10 iter_args(%x = %a, %y = %out)
      -> (memref<64xf32>, memref<64xf32>) {
    %t = memref.alloc() : memref<64xf32>
    affine.for %i = 0 to 64 {
      %v = affine.load %x[%i] : memref<64xf32>
      affine.store %v, %t[%i] : memref<64xf32>
    }
    affine.for %j = 0 to 64 {
      %v = affine.load %t[%j] : memref<64xf32>
      affine.store %v, %y[%j] : memref<64xf32>
    }
    affine.yield %y, %x : memref<64xf32>, memref<64xf32>
  }
  return
}

// The buffers are the same after one iteration.

// CHECK-LABEL: func @merged(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @merged(%a: memref<64xf32>, %out: memref<64xf32>) {
  %r:2 = affine.for %k = 0 to 10 iter_args(%x = %a, %y = %out)
      -> (memref<64xf32>, memref<64xf32>) {
    %t = memref.alloc() : memref<64xf32>
    affine.for %i = 0 to 64 {
      %v = affine.load %x[%i] : memref<64xf32>
      affine.store %v, %t[%i] : memref<64xf32>
    }
    affine.for %j = 0 to 64 {
      %v = affine.load %t[%j] : memref<64xf32>
      affine.store %v, %y[%j] : memref<64xf32>
    }
    affine.yield %y, %y : memref<64xf32>, memref<64xf32>
  }
  return
}

// The buffers are the same from the start.

// CHECK-LABEL: func @swapped_same(
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//       CHECK:   affine.for %{{.*}} = 0 to {{64|32}}
//   CHECK-NOT:   affine.for %{{.*}} = 0 to {{64|32}}
func.func @swapped_same(%a: memref<64xf32>, %out: memref<64xf32>) {
  %r:2 = affine.for %k = 0 to 10 iter_args(%x = %a, %y = %a)
      -> (memref<64xf32>, memref<64xf32>) {
    %t = memref.alloc() : memref<64xf32>
    affine.for %i = 0 to 64 {
      %v = affine.load %x[%i] : memref<64xf32>
      affine.store %v, %t[%i] : memref<64xf32>
    }
    affine.for %j = 0 to 64 {
      %v = affine.load %t[%j] : memref<64xf32>
      affine.store %v, %y[%j] : memref<64xf32>
    }
    affine.yield %y, %x : memref<64xf32>, memref<64xf32>
  }
  return
}

// The source of a view is not followed for ever.

// CHECK-LABEL: func @view_of_itself
//       CHECK:   affine.for
func.func @view_of_itself(%a: memref<64xf32>, %b: memref<64xf32>, %x: f32) {
  return
^unreachable:
  %view = memref.cast %view : memref<64xf32> to memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %view[%i] : memref<64xf32>
    affine.store %v, %a[%i] : memref<64xf32>
  }
  affine.for %i = 0 to 64 {
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}
