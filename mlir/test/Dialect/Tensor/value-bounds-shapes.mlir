// RUN: mlir-opt %s -split-input-file -test-affine-reify-value-bounds -verify-diagnostics

func.func @bitcast(%a: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = tensor.bitcast %t : tensor<?xf32> to tensor<?xi32>
  %r0 = tensor.dim %r, %c0 : tensor<?xi32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}

// -----

func.func @cast_to_unranked(%a: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = tensor.cast %t : tensor<?xf32> to tensor<*xf32>
  %r0 = tensor.dim %r, %c0 : tensor<*xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<*xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  return
}

// -----

func.func @collapse_shape(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x4x?xf32>
  %r = tensor.collapse_shape %t [[0, 1], [2]] : tensor<?x4x?xf32> into tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 4)>} : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @concat(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tensor.concat dim(0) %t, %t : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 2)>} : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @expand_shape(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = tensor.expand_shape %t [[0, 1]] output_shape [%b, 2] : tensor<?xf32> into tensor<?x2xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x2xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 floordiv 2)>} : (index, index) -> ()
  return
}

// -----

func.func @gather(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<8x?xf32>
  %indices = tensor.empty(%b) : tensor<?x1xindex>
  %r = tensor.gather %t[%indices] gather_dims([0]) : (tensor<8x?xf32>, tensor<?x1xindex>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  return
}

// -----

func.func @gather_keeping_rank(%a: index, %b: index) {
  %c2 = arith.constant 2 : index
  %t = tensor.empty(%a) : tensor<8x?xf32>
  %indices = tensor.empty(%b) : tensor<?x1xindex>
  %r = tensor.gather %t[%indices] gather_dims([0]) : (tensor<8x?xf32>, tensor<?x1xindex>) -> tensor<?x1x?xf32>
  %r2 = tensor.dim %r, %c2 : tensor<?x1x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %a) : (index, index) -> ()
  return
}

// -----

func.func @generate(%a: index, %b: index, %f: f32) {
  %c2 = arith.constant 2 : index
  %r = tensor.generate %a, %b {
  ^bb0(%i: index, %j: index, %k: index):
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%j) {cmp = "LT", rhs_map = affine_map<() -> (3)>} : (index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%k, %b) {cmp = "LT"} : (index, index) -> ()
    tensor.yield %f : f32
  } : tensor<?x3x?xf32>
  %r2 = tensor.dim %r, %c2 : tensor<?x3x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %b) : (index, index) -> ()
  return
}

// -----

func.func @pad_indices(%t: tensor<4xf32>, %a: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %r = tensor.pad %t low[1] high[%a] {
  ^bb0(%i: index):
    // expected-remark @below {{true}}
    "test.compare"(%i, %a) {cmp = "LT", rhs_map = affine_map<(d0) -> (d0 + 5)>} : (index, index) -> ()
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 + 5)>} : (index, index) -> ()
  return
}

// -----

func.func @reshape_to_known_shape(%a: index, %b: index, %t: tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %shape = tensor.from_elements %a, %b : tensor<2xindex>
  %r = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @reshape_with_one_dynamic_size(%a: index, %shape: tensor<2xi32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<?x6xf32>
  %r = tensor.reshape %t(%shape) : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<2x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<2x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) {rhs_map = affine_map<(d0) -> (d0 * 3)>} : (index, index) -> ()
  return
}

// -----

func.func @scatter(%a: index, %rows: tensor<2x?xf32>, %indices: tensor<2x1xindex>) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<8x?xf32>
  %r = tensor.scatter %rows into %t[%indices] scatter_dims([0]) unique : (tensor<2x?xf32>, tensor<8x?xf32>, tensor<2x1xindex>) -> tensor<8x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<8x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  return
}

// -----

func.func @splat(%a: index, %f: f32) {
  %c1 = arith.constant 1 : index
  %r = tensor.splat %f[%a] : tensor<3x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<3x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  return
}

// -----

func.func @extract(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %list = tensor.from_elements %a, %b : tensor<2xindex>
  %second = tensor.extract %list[%c1] : tensor<2xindex>
  // expected-remark @below {{true}}
  "test.compare"(%second, %b) : (index, index) -> ()
  %some = tensor.extract %list[%a] : tensor<2xindex>
  // expected-error @below {{unknown}}
  "test.compare"(%some, %b) : (index, index) -> ()
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xindex>
  %entry = tensor.extract %table[%c1, %c0] : tensor<2x2xindex>
  // expected-remark @below {{true}}
  "test.compare"(%entry) {rhs_map = affine_map<() -> (3)>} : (index) -> ()
  %splat = tensor.splat %a : tensor<4xindex>
  %any = tensor.extract %splat[%b] : tensor<4xindex>
  // expected-remark @below {{true}}
  "test.compare"(%any, %a) : (index, index) -> ()
  return
}
