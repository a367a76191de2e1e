// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @abs(%a: index, %b: index) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.abs %t : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @cast(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.cast %t : (tensor<?x?xf32>) -> tensor<?x?xi32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xi32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}

// -----

// Either size may be 1, and the other may then be anything, even 0.
func.func @broadcast(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %u = tensor.empty(%b) : tensor<?xf32>
  %r = tosa.add %t, %u : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r0, %a) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {cmp = "GE", rhs_map = affine_map<(d0) -> (d0 - 1)>} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a, %b) {cmp = "LE", rhs_map = affine_map<(d0, d1) -> (d0 + d1)>} : (index, index, index) -> ()
  return
}

// -----

func.func @broadcast_of_known_sizes(%a: index, %b: index, %u: tensor<1x5x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %big = affine.max affine_map<(d0) -> (d0, 2)>(%b)
  %t = tensor.empty(%a, %b, %big) : tensor<?x?x?xf32>
  %r = tosa.sub %t, %u : (tensor<?x?x?xf32>, tensor<1x5x?xf32>) -> tensor<?x?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1) {rhs_map = affine_map<() -> (5)>} : (index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %big) : (index, index) -> ()
  return
}

// -----

func.func @broadcast_of_unknown_rank(%a: index, %u: tensor<*xf32>) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = tosa.add %t, %u : (tensor<?xf32>, tensor<*xf32>) -> tensor<*xf32>
  %r0 = tensor.dim %r, %c0 : tensor<*xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%r0, %a) {cmp = "GE", rhs_map = affine_map<(d0) -> (d0 - 1)>} : (index, index) -> ()
  return
}

// -----

func.func @argmax(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.argmax %t {axis = 0 : i32} : (tensor<?x?xf32>) -> tensor<?xi32>
  %r0 = tensor.dim %r, %c0 : tensor<?xi32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  return
}

// -----

func.func @reduce_sum(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.reduce_sum %t {axis = 0 : i32} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0) {rhs_map = affine_map<() -> (1)>} : (index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @slice(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %start = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %t, %start, %size : (tensor<?x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 - 2)>} : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1) {rhs_map = affine_map<() -> (3)>} : (index) -> ()
  return
}

// -----

func.func @tile(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %multiples = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %t, %multiples : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 3)>} : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%r1, %b) {rhs_map = affine_map<(d0) -> (-d0)>} : (index, index) -> ()
  return
}

// -----

func.func @reshape(%a: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<?x6xf32>
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %t, %shape : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {rhs_map = affine_map<(d0) -> (d0 * 3)>} : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1) {rhs_map = affine_map<() -> (2)>} : (index) -> ()
  return
}

// -----

func.func @concat(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.concat %t, %t {axis = 1 : i32} : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) {rhs_map = affine_map<(d0) -> (d0 * 2)>} : (index, index) -> ()
  return
}

// -----

func.func @pad(%a: index, %b: index) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %amounts = tosa.const_shape {values = dense<[1, 2, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %t, %amounts, %zp : (tensor<?x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) {rhs_map = affine_map<(d0) -> (d0 + 7)>} : (index, index) -> ()
  return
}

// -----

func.func @transpose(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %r = tosa.transpose %t {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %b) : (index, index) -> ()
  return
}

// -----

// The shift has one element, and takes no part in broadcasting.
func.func @mul(%a: index, %u: tensor<1x5xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<?x1xf32>
  %shift = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %r = tosa.mul %t, %u, %shift : (tensor<?x1xf32>, tensor<1x5xf32>, tensor<1xi8>) -> tensor<?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1) {rhs_map = affine_map<() -> (5)>} : (index) -> ()
  return
}

// -----

func.func @negate(%a: index, %b: index) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a, %b) : tensor<?x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.negate %t, %zp, %zp : (tensor<?x?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  return
}

// -----

func.func @matmul(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = tensor.empty(%a) : tensor<2x?x4xf32>
  %u = tensor.empty(%b) : tensor<2x4x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.matmul %t, %u, %zp, %zp : (tensor<2x?x4xf32>, tensor<2x4x?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0) {rhs_map = affine_map<() -> (2)>} : (index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %b) : (index, index) -> ()
  return
}

// -----

func.func @gather(%a: index, %b: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = tensor.empty(%a) : tensor<2x8x?xf32>
  %indices = tensor.empty(%b) : tensor<2x?xi32>
  %r = tosa.gather %t, %indices : (tensor<2x8x?xf32>, tensor<2x?xi32>) -> tensor<?x?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %b) : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %a) : (index, index) -> ()
  return
}

// -----

func.func @scatter(%a: index, %indices: tensor<2x3xi32>, %rows: tensor<2x3x4xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%a) : tensor<2x?x4xf32>
  %r = tosa.scatter %t, %indices, %rows : (tensor<2x?x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<?x?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %a) : (index, index) -> ()
  return
}

// -----

func.func @max_pool2d(%n: index, %h: index, %w: index, %c: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%n, %h, %w, %c) : tensor<?x?x?x?xf32>
  %r = tosa.max_pool2d %t {kernel = array<i64: 3, 2>, pad = array<i64: 1, 2, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %h) {rhs_map = affine_map<(d0) -> (d0 floordiv 2 + 1)>} : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %w) {rhs_map = affine_map<(d0) -> (d0 - 1)>} : (index, index) -> ()
  %r3 = tensor.dim %r, %c3 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r3, %c) : (index, index) -> ()
  return
}

// -----

func.func @conv2d(%n: index, %h: index, %w: index, %c: index, %weight: tensor<7x3x2x?xf32>, %bias: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%n, %h, %w, %c) : tensor<?x?x?x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.conv2d %t, %weight, %bias, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 3>, pad = array<i64: 1, 2, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x?x?x?xf32>, tensor<7x3x2x?xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %n) : (index, index) -> ()
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %h) {rhs_map = affine_map<(d0) -> (d0 floordiv 2 + 1)>} : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %w) {rhs_map = affine_map<(d0) -> (d0 - 3)>} : (index, index) -> ()
  %r3 = tensor.dim %r, %c3 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r3) {rhs_map = affine_map<() -> (7)>} : (index) -> ()
  return
}

// -----

func.func @conv3d(%a: index, %weight: tensor<7x1x1x3x1xf32>, %bias: tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %t = tensor.empty(%a) : tensor<1x4x4x?x1xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.conv3d %t, %weight, %bias, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 2, 2>, stride = array<i64: 1, 1, 1>} : (tensor<1x4x4x?x1xf32>, tensor<7x1x1x3x1xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?x?xf32>
  %r3 = tensor.dim %r, %c3 : tensor<?x?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r3, %a) {rhs_map = affine_map<(d0) -> (d0 + 2)>} : (index, index) -> ()
  %r4 = tensor.dim %r, %c4 : tensor<?x?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r4) {rhs_map = affine_map<() -> (7)>} : (index) -> ()
  return
}

// -----

func.func @depthwise_conv2d(%n: index, %h: index, %w: index, %c: index, %weight: tensor<3x2x4x5xf32>, %bias: tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%n, %h, %w, %c) : tensor<?x?x?x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %t, %weight, %bias, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 2, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x?x?x?xf32>, tensor<3x2x4x5xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %w) {rhs_map = affine_map<(d0) -> (d0 - 1)>} : (index, index) -> ()
  %r3 = tensor.dim %r, %c3 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r3) {rhs_map = affine_map<() -> (20)>} : (index) -> ()
  return
}

// -----

func.func @transpose_conv2d(%n: index, %h: index, %w: index, %c: index, %weight: tensor<7x3x2x?xf32>, %bias: tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%n, %h, %w, %c) : tensor<?x?x?x?xf32>
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %t, %weight, %bias, %zp, %zp {acc_type = f32, out_pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x?x?x?xf32>, tensor<7x3x2x?xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %h) {rhs_map = affine_map<(d0) -> (d0 * 2 + 2)>} : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %w) {rhs_map = affine_map<(d0) -> (d0 + 1)>} : (index, index) -> ()
  %r3 = tensor.dim %r, %c3 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r3) {rhs_map = affine_map<() -> (7)>} : (index) -> ()
  return
}

// -----

func.func @resize(%n: index, %h: index, %w: index, %c: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = tensor.empty(%n, %h, %w, %c) : tensor<?x?x?x?xf32>
  %scale = tosa.const_shape {values = dense<[2, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %t, %scale, %offset, %border {mode = "NEAREST_NEIGHBOR"} : (tensor<?x?x?x?xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x?x?x?xf32>
  %r1 = tensor.dim %r, %c1 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r1, %h) {rhs_map = affine_map<(d0) -> (d0 * 2)>} : (index, index) -> ()
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %w) {rhs_map = affine_map<(d0) -> (d0 ceildiv 2)>} : (index, index) -> ()
  return
}

// -----

func.func @rfft2d(%a: index) {
  %c2 = arith.constant 2 : index
  %t = tensor.empty(%a) : tensor<1x8x?xf32>
  %real, %r = tosa.rfft2d %t : (tensor<1x8x?xf32>) -> (tensor<?x?x?xf32>, tensor<?x?x?xf32>)
  %r2 = tensor.dim %r, %c2 : tensor<?x?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r2, %a) {rhs_map = affine_map<(d0) -> (d0 floordiv 2 + 1)>} : (index, index) -> ()
  return
}

// -----

func.func @cond_if(%a: index, %cond: tensor<i1>) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = "tosa.cond_if"(%cond, %t) ({
  ^bb0(%arg: tensor<?xf32>):
    tosa.yield %arg : tensor<?xf32>
  }, {
  ^bb0(%arg: tensor<?xf32>):
    %twice = tosa.concat %arg, %arg {axis = 0 : i32} : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %twice : tensor<?xf32>
  }) : (tensor<i1>, tensor<?xf32>) -> tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}

// -----

func.func @while_loop(%a: index, %cond: tensor<i1>) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %r = "tosa.while_loop"(%t) ({
  ^bb0(%arg: tensor<?xf32>):
    tosa.yield %cond : tensor<i1>
  }, {
  ^bb0(%arg: tensor<?xf32>):
    %next = tosa.exp %arg : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %next : tensor<?xf32>
  }) : (tensor<?xf32>) -> tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}
