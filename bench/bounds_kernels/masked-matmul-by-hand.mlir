// What masked-matmul.mlir should become.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @kernel(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> attributes {llvm.emit_c_interface} {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c32 = arith.constant 32 : index
    %dim = tensor.dim %arg2, %c0 : tensor<?x?xf32>
    %dim_0 = tensor.dim %arg2, %c1 : tensor<?x?xf32>
    %dim_1 = tensor.dim %arg0, %c1 : tensor<?x?xf32>
    %0 = arith.divui %dim, %c8 : index
    %1 = arith.muli %0, %c8 : index
    %2 = arith.divui %dim_0, %c32 : index
    %3 = arith.muli %2, %c32 : index
    %extracted_slice = tensor.extract_slice %arg2[0, 0] [%1, %3] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
    %4 = scf.for %arg3 = %c0 to %1 step %c8 iter_args(%arg4 = %extracted_slice) -> (tensor<?x?xf32>) {
      %5 = scf.for %arg5 = %c0 to %3 step %c32 iter_args(%arg6 = %arg4) -> (tensor<?x?xf32>) {
        %6 = vector.transfer_read %arg6[%arg3, %arg5], %cst {in_bounds = [true, true]} : tensor<?x?xf32>, vector<8x32xf32>
        %7 = scf.for %arg7 = %c0 to %dim_1 step %c1 iter_args(%arg8 = %6) -> (vector<8x32xf32>) {
          %9 = vector.transfer_read %arg0[%arg3, %arg7], %cst {in_bounds = [true, true]} : tensor<?x?xf32>, vector<8x1xf32>
          %10 = vector.transfer_read %arg1[%arg7, %arg5], %cst {in_bounds = [true, true]} : tensor<?x?xf32>, vector<1x32xf32>
          %11 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %9, %10, %arg8 : vector<8x1xf32>, vector<1x32xf32> into vector<8x32xf32>
          scf.yield %11 : vector<8x32xf32>
        }
        %8 = vector.transfer_write %7, %arg6[%arg3, %arg5] {in_bounds = [true, true]} : vector<8x32xf32>, tensor<?x?xf32>
        scf.yield %8 : tensor<?x?xf32>
      }
      scf.yield %5 : tensor<?x?xf32>
    }
    %inserted_slice = tensor.insert_slice %4 into %arg2[0, 0] [%1, %3] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
    return %inserted_slice : tensor<?x?xf32>
  }
}
