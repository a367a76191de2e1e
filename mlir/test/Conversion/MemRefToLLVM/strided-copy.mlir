// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=@memrefCopy
// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm=index-bitwidth=32 \
// RUN: | FileCheck %s --check-prefix=CHECK32 --implicit-check-not=@memrefCopy

// The two inner dimensions are one run of 120 elements.

// CHECK-LABEL: func @static_runs
//   CHECK-NOT:   llvm.icmp
//       CHECK: ^[[ROWS:bb.]](%[[ROW:.*]]: i64):
//       CHECK:   %[[STRIDE:.*]] = llvm.mlir.constant(200 : index)
//       CHECK:   %[[SKIP:.*]] = llvm.mul %[[ROW]], %[[STRIDE]]
//       CHECK:   %[[FROM:.*]] = llvm.getelementptr %{{.*}}[%[[SKIP]]]
//       CHECK:   %[[TO:.*]] = llvm.getelementptr
//   CHECK-NOT:   llvm.cond_br
//       CHECK:   %[[SIZE:.*]] = llvm.ptrtoint
//       CHECK:   %[[LENGTH:.*]] = llvm.mlir.constant(120 : index)
//       CHECK:   %[[BYTES:.*]] = llvm.mul %[[LENGTH]], %[[SIZE]]
//       CHECK:   "llvm.intr.memmove"(%[[TO]], %[[FROM]], %[[BYTES]])
//   CHECK-NOT:   llvm.load
//       CHECK:   llvm.cond_br %{{.*}}, ^[[ROWS]](
// CHECK32-LABEL: func @static_runs
//       CHECK32:   "llvm.intr.memmove"{{.*}} : (!llvm.ptr, !llvm.ptr, i32)
func.func @static_runs(%a: memref<2x3x40xf32, strided<[200, 40, 1], offset: ?>>, %b: memref<2x3x40xf32>) {
  memref.copy %a, %b : memref<2x3x40xf32, strided<[200, 40, 1], offset: ?>> to memref<2x3x40xf32>
  return
}

// -----

// Two moves of 16 bytes cover 28. Both loads come first.

// CHECK-LABEL: func @short_static_runs
//       CHECK:   %[[HEAD:.*]] = llvm.load %{{.*}} {alignment = 1 : i64} : !llvm.ptr -> vector<16xi8>
//  CHECK-NEXT:   %[[TAIL:.*]] = llvm.load %{{.*}} {alignment = 1 : i64} : !llvm.ptr -> vector<16xi8>
//  CHECK-NEXT:   llvm.store %[[HEAD]], %{{.*}} {alignment = 1 : i64}
//  CHECK-NEXT:   llvm.store %[[TAIL]], %{{.*}} {alignment = 1 : i64}
//   CHECK-NOT:   llvm.load
func.func @short_static_runs(%a: memref<2x7xf32, strided<[8, 1]>>, %b: memref<2x7xf32>) {
  memref.copy %a, %b : memref<2x7xf32, strided<[8, 1]>> to memref<2x7xf32>
  return
}

// -----

// A long run is a call. A short one takes two moves, no narrower than f32.

// CHECK-LABEL: func @dynamic_length
//       CHECK:   %[[NOT_EMPTY:.*]] = llvm.icmp "sgt" %[[LENGTH:[0-9]+]]
//       CHECK:   llvm.cond_br %[[NOT_EMPTY]]
//       CHECK:   %[[BYTES:.*]] = llvm.mul %[[LENGTH]]
//       CHECK:   llvm.icmp "ugt" %[[BYTES]]
//       CHECK:   "llvm.intr.memmove"(%{{.*}}, %{{.*}}, %[[BYTES]])
//       CHECK:   llvm.load {{.*}} -> vector<64xi8>
// CHECK-COUNT-2: llvm.load {{.*}} -> i32
//   CHECK-NOT:   llvm.load
func.func @dynamic_length(%a: memref<?xf32, strided<[1], offset: ?>>, %b: memref<?xf32>) {
  memref.copy %a, %b : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32>
  return
}

// -----

// Rows that turn out to be adjacent are copied as one run.

// CHECK-LABEL: func @dynamic_strides
//       CHECK:   %[[OUTER:.*]] = llvm.extractvalue %{{.*}}[4, 0]
//       CHECK:   %[[INNER:.*]] = llvm.extractvalue %{{.*}}[4, 1]
//       CHECK:   %[[UNIT:.*]] = llvm.icmp "eq" %[[INNER]]
//       CHECK:   %[[ADJACENT:.*]] = llvm.icmp "eq" %[[OUTER]]
//       CHECK:   %[[MERGE:.*]] = llvm.and %[[UNIT]], %[[ADJACENT]]
//       CHECK:   llvm.select %[[MERGE]]
//       CHECK:   llvm.cond_br %[[UNIT]]
//       CHECK:   llvm.intr.memmove
//       CHECK:   llvm.mul %{{.*}}, %[[INNER]]
//       CHECK:   llvm.load %{{.*}} : !llvm.ptr -> i16
//       CHECK:   llvm.cond_br {{.*}} {loop_annotation =
func.func @dynamic_strides(%a: memref<5x7xf16, strided<[?, ?], offset: ?>>, %b: memref<5x7xf16>) {
  memref.copy %a, %b : memref<5x7xf16, strided<[?, ?], offset: ?>> to memref<5x7xf16>
  return
}

// -----

// CHECK-LABEL: func @negative_stride
//   CHECK-NOT:   llvm.intr.mem
//       CHECK:   llvm.mlir.constant(-1 : index)
//       CHECK:   %[[ELEMENT:.*]] = llvm.load
//       CHECK:   llvm.store %[[ELEMENT]]
//   CHECK-NOT:   llvm.intr.mem
func.func @negative_stride(%a: memref<8xi32, strided<[-1], offset: 7>>, %b: memref<8xi32>) {
  memref.copy %a, %b : memref<8xi32, strided<[-1], offset: 7>> to memref<8xi32>
  return
}

// -----

// CHECK-LABEL: func @padded_elements
//   CHECK-NOT:   llvm.load
//       CHECK:   llvm.getelementptr {{.*}}, i4
//       CHECK:   llvm.intr.memcpy
//       CHECK:   llvm.getelementptr {{.*}}, vector<3xf32>
//       CHECK:   llvm.intr.memcpy
//   CHECK-NOT:   llvm.load
func.func @padded_elements(%a: memref<8xi4, strided<[2]>>, %b: memref<8xi4>, %c: memref<8xvector<3xf32>, strided<[2]>>, %d: memref<8xvector<3xf32>>) {
  memref.copy %a, %b : memref<8xi4, strided<[2]>> to memref<8xi4>
  memref.copy %c, %d : memref<8xvector<3xf32>, strided<[2]>> to memref<8xvector<3xf32>>
  return
}

// -----

// CHECK-LABEL: func @memory_spaces
//       CHECK:   "llvm.intr.memcpy"{{.*}} : (!llvm.ptr<3>, !llvm.ptr<1>, i64)
func.func @memory_spaces(%a: memref<2x64xf32, strided<[80, 1]>, 1>, %b: memref<2x64xf32, 3>) {
  memref.copy %a, %b : memref<2x64xf32, strided<[80, 1]>, 1> to memref<2x64xf32, 3>
  return
}

// -----

// CHECK-LABEL: func @empty
//   CHECK-NOT:   llvm.
//       CHECK:   return
func.func @empty(%a: memref<?x?xf32, strided<[?, ?]>>, %b: memref<3x0xf32>) {
  memref.copy %a, %b : memref<?x?xf32, strided<[?, ?]>> to memref<3x0xf32>
  return
}

// -----

// CHECK-LABEL: func @one_element
//   CHECK-NOT:   llvm.cond_br
//       CHECK:   llvm.load
//   CHECK-NOT:   llvm.cond_br
func.func @one_element(%a: memref<?xf32, strided<[?]>>, %b: memref<1xf32>) {
  memref.copy %a, %b : memref<?xf32, strided<[?]>> to memref<1xf32>
  return
}

// -----

// Copies between the same types share a function.

//       CHECK: llvm.func internal @[[COPY:__mlir_memref_copy_[0-9A-F]+]](
//  CHECK-SAME:     always_inline
//       CHECK:   llvm.intr.memmove
//   CHECK-NOT: llvm.func
//       CHECK: func @single_block_region
//       CHECK:   scf.if
//  CHECK-NEXT:     llvm.call @[[COPY]](
//  CHECK-NEXT:   else
//  CHECK-NEXT:     llvm.call @[[COPY]](
func.func @single_block_region(%cond: i1, %a: memref<?xf32, strided<[?]>>, %b: memref<?xf32, strided<[?]>>) {
  scf.if %cond {
    memref.copy %a, %b : memref<?xf32, strided<[?]>> to memref<?xf32, strided<[?]>>
  } else {
    memref.copy %b, %a : memref<?xf32, strided<[?]>> to memref<?xf32, strided<[?]>>
  }
  return
}

// -----

// The function goes where the call can see it.

// CHECK-LABEL: gpu.module @kernels
//  CHECK-NEXT:   llvm.func internal @[[COPY:__mlir_memref_copy_[0-9A-F]+]](
//       CHECK:   llvm.call @[[COPY]](
gpu.module @kernels {
  gpu.func @nested_symbol_table(%cond: i1, %a: memref<4xf32, strided<[2]>>, %b: memref<4xf32>) {
    scf.if %cond {
      memref.copy %a, %b : memref<4xf32, strided<[2]>> to memref<4xf32>
    }
    gpu.return
  }
}
