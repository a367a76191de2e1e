// One decoding step of a transformer: each attention head stores the key of the
// new token in its cache. The number of heads, the cache's length and the size
// of a key are known only at run time.

// REQUIRES: tosa-scatter
// RUN: mlir-opt %s -tosa-to-scf | FileCheck %s --check-prefix=ROWS
// RUN: mlir-opt %s %pipeline -o %t
// RUN: FileCheck %s --check-prefix=FAST < %t
// RUN: mlir-cpu-runner %t -O3 -entry-point-result=void -shared-libs=%runtime | FileCheck %s

//      ROWS: %[[ROW:.*]] = tensor.extract_slice {{.*}} : tensor<?x1x?xf16> to tensor<?xf16>
// ROWS-NEXT: tensor.insert_slice %[[ROW]] {{.*}} : tensor<?xf16> into tensor<?x?x?xf16>

// The update neither allocates nor calls the runtime's element-by-element copy.
// FAST-LABEL: llvm.func @update_cache
//   FAST-NOT: llvm.call
//       FAST: llvm.intr.memmove
//   FAST-NOT: llvm.call
// FAST-LABEL: llvm.func @main
func.func @update_cache(%cache: tensor<?x?x?xf16>, %positions: tensor<?x1xi32>,
                        %keys: tensor<?x1x?xf16>) -> tensor<?x?x?xf16> {
  %0 = tosa.scatter %cache, %positions, %keys
      : (tensor<?x?x?xf16>, tensor<?x1xi32>, tensor<?x1x?xf16>) -> tensor<?x?x?xf16>
  return %0 : tensor<?x?x?xf16>
}

func.func @main() {
  %heads = arith.constant 8 : index
  %length = arith.constant 256 : index
  %size = arith.constant 64 : index
  %zero = arith.constant 0.0 : f16
  %half = arith.constant 0.5 : f16
  %position = arith.constant 17 : i32
  %cache = tensor.splat %zero[%heads, %length, %size] : tensor<?x?x?xf16>
  %positions = tensor.splat %position[%heads] : tensor<?x1xi32>
  %keys = tensor.splat %half[%heads, %size] : tensor<?x1x?xf16>
  %updated = call @update_cache(%cache, %positions, %keys)
      : (tensor<?x?x?xf16>, tensor<?x1xi32>, tensor<?x1x?xf16>) -> tensor<?x?x?xf16>

  // The end of the last head's keys at positions 16, 17 and 18.
  //      CHECK: {{^0$}}
  // CHECK-NEXT: {{^0.5$}}
  // CHECK-NEXT: {{^0$}}
  %head = arith.constant 7 : index
  %last = arith.constant 63 : index
  affine.for %token = 16 to 19 {
    %element = tensor.extract %updated[%head, %token, %last] : tensor<?x?x?xf16>
    vector.print %element : f16
  }
  return
}
