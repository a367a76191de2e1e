// A tile's scratch has at most 64 elements, yet is allocated for each tile.
#map = affine_map<(d0)[s0] -> (-d0 + s0, 64)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func private @tiles(%arg0: memref<?x?xf32>, %arg1: memref<?x?xf32>) {
    %c64 = arith.constant 64 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %arg0, %c1 : memref<?x?xf32>
    scf.for %arg2 = %c0 to %dim step %c1 {
      scf.for %arg3 = %c0 to %dim_0 step %c64 {
        %0 = affine.min #map(%arg3)[%dim_0]
        %subview = memref.subview %arg0[%arg2, %arg3] [1, %0] [1, 1] : memref<?x?xf32> to memref<1x?xf32, strided<[?, 1], offset: ?>>
        %alloc = memref.alloc(%0) {alignment = 64 : i64} : memref<1x?xf32>
        linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%subview : memref<1x?xf32, strided<[?, 1], offset: ?>>) outs(%alloc : memref<1x?xf32>) {
        ^bb0(%in: f32, %out: f32):
          %1 = arith.mulf %in, %in : f32
          linalg.yield %1 : f32
        }
        %subview_1 = memref.subview %arg1[%arg2, %arg3] [1, %0] [1, 1] : memref<?x?xf32> to memref<1x?xf32, strided<[?, 1], offset: ?>>
        linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%alloc : memref<1x?xf32>) outs(%subview_1 : memref<1x?xf32, strided<[?, 1], offset: ?>>) {
        ^bb0(%in: f32, %out: f32):
          %1 = arith.addf %in, %out : f32
          linalg.yield %1 : f32
        }
      }
    }
    return
  }
  func.func @kernel(%arg0: memref<?x?xf32>, %arg1: memref<?x?xf32>) -> memref<?x?xf32> attributes {llvm.emit_c_interface} {
    call @tiles(%arg0, %arg1) : (memref<?x?xf32>, memref<?x?xf32>) -> ()
    return %arg1 : memref<?x?xf32>
  }
}
