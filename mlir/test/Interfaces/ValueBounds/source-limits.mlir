// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @static_source(%t: tensor<48xi8>, %n: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %c20 = arith.constant 20 : index
  %c48 = arith.constant 48 : index
  %s = tensor.extract_slice %t[8] [%n] [2] : tensor<48xi8> to tensor<?xi8>
  %size = tensor.dim %s, %c0 : tensor<?xi8>
  // expected-remark @below {{true}}
  "test.compare"(%size, %c20) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%size, %c20) {cmp = "LT"} : (index, index) -> ()
  // The slice may have been hoisted from behind a check of %n.
  // expected-error @below {{unknown}}
  "test.compare"(%n, %c20) {cmp = "LE"} : (index, index) -> ()
  // A stride of zero repeats one element.
  %any = tensor.extract_slice %t[8] [%n] [%stride] : tensor<48xi8> to tensor<?xi8>
  %many = tensor.dim %any, %c0 : tensor<?xi8>
  // expected-error @below {{unknown}}
  "test.compare"(%many, %c48) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @dynamic_source(%m: memref<?xf32>, %n: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %all = memref.dim %m, %c0 : memref<?xf32>
  %s = memref.subview %m[0] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
  %size = memref.dim %s, %c0 : memref<?xf32, strided<[1]>>
  // expected-remark @below {{true}}
  "test.compare"(%size, %all) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%n, %all) {cmp = "LE"} : (index, index) -> ()
  memref.store %f, %s[%c0] : memref<?xf32, strided<[1]>>
  // expected-remark @below {{true}}
  "test.compare"(%n, %all) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @view(%bytes: memref<64xi8>, %n: index) {
  %c0 = arith.constant 0 : index
  %c12 = arith.constant 12 : index
  %c16 = arith.constant 16 : index
  %v = memref.view %bytes[%c16][%n] : memref<64xi8> to memref<?xf32>
  %size = memref.dim %v, %c0 : memref<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%size, %c12) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%size, %c12) {cmp = "LT"} : (index, index) -> ()
  return
}
