// Every tile is whole, so each min is constant and each mask is full.
#map = affine_map<(d0)[s0] -> (-d0 + s0, 8)>
#map1 = affine_map<(d0)[s0] -> (-d0 + s0, 32)>
#map2 = affine_map<(d0, d1) -> (d0, 0, d1)>
#map3 = affine_map<(d0, d1) -> (0, d1, d0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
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
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%1, %dim_1] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
    %extracted_slice_2 = tensor.extract_slice %arg1[0, 0] [%dim_1, %3] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
    %extracted_slice_3 = tensor.extract_slice %arg2[0, 0] [%1, %3] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
    %4 = scf.for %arg3 = %c0 to %1 step %c8 iter_args(%arg4 = %extracted_slice_3) -> (tensor<?x?xf32>) {
      %5 = affine.min #map(%arg3)[%1]
      %6 = vector.create_mask %5, %c1 : vector<8x1xi1>
      %7 = scf.for %arg5 = %c0 to %3 step %c32 iter_args(%arg6 = %arg4) -> (tensor<?x?xf32>) {
        %8 = affine.min #map1(%arg5)[%3]
        %9 = vector.create_mask %c1, %8 : vector<1x32xi1>
        %10 = vector.create_mask %5, %8 : vector<8x32xi1>
        %11 = vector.create_mask %5, %8, %c1 : vector<8x32x1xi1>
        %extracted_slice_4 = tensor.extract_slice %arg6[%arg3, %arg5] [%5, %8] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
        %12 = vector.transfer_read %extracted_slice_4[%c0, %c0], %cst, %10 {in_bounds = [true, true]} : tensor<?x?xf32>, vector<8x32xf32>
        %13 = scf.for %arg7 = %c0 to %dim_1 step %c1 iter_args(%arg8 = %12) -> (vector<8x32xf32>) {
          %extracted_slice_6 = tensor.extract_slice %extracted_slice[%arg3, %arg7] [%5, 1] [1, 1] : tensor<?x?xf32> to tensor<?x1xf32>
          %extracted_slice_7 = tensor.extract_slice %extracted_slice_2[%arg7, %arg5] [1, %8] [1, 1] : tensor<?x?xf32> to tensor<1x?xf32>
          %15 = vector.transfer_read %extracted_slice_6[%c0, %c0], %cst, %6 {in_bounds = [true, true, true], permutation_map = #map2} : tensor<?x1xf32>, vector<8x32x1xf32>
          %16 = vector.transfer_read %extracted_slice_7[%c0, %c0], %cst, %9 {in_bounds = [true, true, true], permutation_map = #map3} : tensor<1x?xf32>, vector<8x32x1xf32>
          %17 = vector.mask %11 { vector.contract {indexing_maps = [#map4, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %15, %16, %arg8 : vector<8x32x1xf32>, vector<8x32x1xf32> into vector<8x32xf32> } : vector<8x32x1xi1> -> vector<8x32xf32>
          scf.yield %17 : vector<8x32xf32>
        }
        %14 = vector.transfer_write %13, %extracted_slice_4[%c0, %c0], %10 {in_bounds = [true, true]} : vector<8x32xf32>, tensor<?x?xf32>
        %inserted_slice_5 = tensor.insert_slice %14 into %arg6[%arg3, %arg5] [%5, %8] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
        scf.yield %inserted_slice_5 : tensor<?x?xf32>
      }
      scf.yield %7 : tensor<?x?xf32>
    }
    %inserted_slice = tensor.insert_slice %4 into %arg2[0, 0] [%1, %3] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
    return %inserted_slice : tensor<?x?xf32>
  }
}
