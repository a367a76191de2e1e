// RUN: mlir-opt %s -canonicalize | FileCheck %s

#id = affine_map<(i) -> (i)>
#traits = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}

// CHECK-LABEL: func @overwrites
//       CHECK:   linalg.generic
func.func @overwrites(%m: memref<4xf32>, %v: f32) {
  linalg.generic #traits ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %v : f32
  }
  return
}

// CHECK-LABEL: func @keeps_each_element
//  CHECK-NEXT:   return
func.func @keeps_each_element(%m: memref<4xf32>) {
  linalg.generic #traits ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  }
  return
}
