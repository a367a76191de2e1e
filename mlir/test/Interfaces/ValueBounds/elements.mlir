// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @constant(%i: index, %j: index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %t = arith.constant dense<[3, -1, 7]> : tensor<3xi32>
  %a = tensor.extract %t[%i] : tensor<3xi32>
  %x = arith.index_cast %a : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%x, %c7) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%x, %c0) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

func.func @remainder(%any: tensor<4xindex>, %t: tensor<?xf32>, %i: index) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %limit = tensor.splat %n : tensor<4xindex>
  %rest = arith.remui %any, %limit : tensor<4xindex>
  %x = tensor.extract %rest[%i] : tensor<4xindex>
  // expected-remark @below {{true}}
  "test.compare"(%x, %n) {cmp = "LT"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%x, %c0) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

func.func @clamp(%any: tensor<4xi32>, %i: index) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %t = tosa.clamp %any {min_val = 0 : i32, max_val = 9 : i32} : (tensor<4xi32>) -> tensor<4xi32>
  %a = tensor.extract %t[%i] : tensor<4xi32>
  %x = arith.index_cast %a : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%x, %c0) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%x, %c9) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%x, %c9) {cmp = "LT"} : (index, index) -> ()
  return
}

// -----

func.func @two_elements(%n: index, %i: index, %j: index) {
  %t = tensor.generate %n {
  ^bb0(%k: index):
    tensor.yield %k : index
  } : tensor<?xindex>
  %x = tensor.extract %t[%i] : tensor<?xindex>
  %y = tensor.extract %t[%j] : tensor<?xindex>
  // expected-remark @below {{true}}
  "test.compare"(%x, %n) {cmp = "LT"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%x, %y) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

#each = affine_map<(i) -> (i)>
#first = affine_map<(i) -> (0)>
func.func @generic(%any: tensor<4xindex>, %i: index) {
  %c9 = arith.constant 9 : index
  %all = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%any : tensor<4xindex>) outs(%any : tensor<4xindex>) {
  ^bb0(%in: index, %out: index):
    %small = arith.minsi %in, %c9 : index
    linalg.yield %small : index
  } -> tensor<4xindex>
  %x = tensor.extract %all[%i] : tensor<4xindex>
  // expected-remark @below {{true}}
  "test.compare"(%x, %c9) {cmp = "LE"} : (index, index) -> ()
  // The other elements stay as they were.
  %one = linalg.generic {indexing_maps = [#each, #first], iterator_types = ["reduction"]}
      ins(%any : tensor<4xindex>) outs(%any : tensor<4xindex>) {
  ^bb0(%in: index, %out: index):
    linalg.yield %c9 : index
  } -> tensor<4xindex>
  %y = tensor.extract %one[%i] : tensor<4xindex>
  // expected-error @below {{unknown}}
  "test.compare"(%y, %c9) {cmp = "LE"} : (index, index) -> ()
  return
}
