// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s

// The slice of one nest has none of the symbols that bound the other.

//   CHECK-LABEL: func @siblings
// CHECK-COUNT-2: affine.store
func.func @siblings(%in: memref<10xi32>, %m: index, %n: index) {
  %start = affine.max affine_map<()[m] -> ((m floordiv 6) * 6, 0)>()[%m]
  %first = affine.for %t = 0 to affine_map<()[m] -> ((m floordiv 6) * 6)>()[%m] iter_args(%c = %m) -> index {
    affine.for %i = %m to %n {
      %a = memref.alloc() : memref<10xi32>
      affine.for %j = 0 to 10 {
        %x = affine.load %in[%j] : memref<10xi32>
        affine.store %x, %a[%j] : memref<10xi32>
      }
    }
    affine.yield %c : index
  }
  %second = affine.for %t = %start to %m iter_args(%c = %first) -> index {
    affine.for %i = %m to %n {
      %b = memref.alloc() : memref<10xi32>
      affine.for %j = 0 to 10 {
        %x = affine.load %in[%j] : memref<10xi32>
        affine.store %x, %b[%j] : memref<10xi32>
      }
    }
    affine.yield %c : index
  }
  return
}
