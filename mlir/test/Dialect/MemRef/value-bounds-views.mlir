// RUN: mlir-opt %s -split-input-file -test-affine-reify-value-bounds -verify-diagnostics

func.func @cast_to_unranked(%a: index) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%a) : memref<?xf32>
  %r = memref.cast %m : memref<?xf32> to memref<*xf32>
  %r0 = memref.dim %r, %c0 : memref<*xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}

// -----

func.func @collapse_shape(%a: index) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%a) : memref<?x4xf32>
  %r = memref.collapse_shape %m [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %r0 = memref.dim %r, %c0 : memref<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 4)>} : (index, index) -> ()
  return
}

// -----

func.func @expand_shape(%m: memref<?xf32>, %b: index) {
  %c1 = arith.constant 1 : index
  %r = memref.expand_shape %m [[0, 1]] output_shape [2, %b] : memref<?xf32> into memref<2x?xf32>
  %r1 = memref.dim %r, %c1 : memref<2x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @memory_space_cast(%a: index) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%a) : memref<?xf32>
  %r = memref.memory_space_cast %m : memref<?xf32> to memref<?xf32, 1>
  %r0 = memref.dim %r, %c0 : memref<?xf32, 1>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}

// -----

func.func @realloc(%m: memref<?xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %r = memref.realloc %m(%b) : memref<?xf32> to memref<?xf32>
  %r0 = memref.dim %r, %c0 : memref<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  return
}

// -----

func.func @reinterpret_cast(%m: memref<?xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%b], strides: [1] : memref<?xf32> to memref<?xf32>
  %r0 = memref.dim %r, %c0 : memref<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  return
}

// -----

func.func @reshape(%a: index, %shape: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%a) : memref<?x4xf32>
  %r = memref.reshape %m(%shape) : (memref<?x4xf32>, memref<1xi32>) -> memref<?xf32>
  %r0 = memref.dim %r, %c0 : memref<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 4)>} : (index, index) -> ()
  return
}

// -----

func.func @transpose(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%a, %b) : memref<?x?xf32>
  %r = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32> to memref<?x?xf32, strided<[1, ?]>>
  %r0 = memref.dim %r, %c0 : memref<?x?xf32, strided<[1, ?]>>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  return
}

// -----

func.func @view(%m: memref<?xi8>, %a: index, %b: index) {
  %c1 = arith.constant 1 : index
  %r = memref.view %m[%a][%b] : memref<?xi8> to memref<2x?xf32>
  %r1 = memref.dim %r, %c1 : memref<2x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @extract_strided_metadata(%a: index) {
  %m = memref.alloc(%a) : memref<?xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  // expected-remark @below {{true}}
  "test.compare"(%size, %a) : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%stride, %a) : (index, index) -> ()
  return
}
