// In the first loop each minsi is 8.
#map = affine_map<()[s0] -> ((s0 floordiv 8) * 8)>
module {
  func.func @kernel(%arg0: tensor<?x?xf32>, %arg1: tensor<?x32xf32>, %arg2: tensor<?x32xf32>) -> tensor<?x32xf32> attributes {llvm.emit_c_interface} {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32>
    %0 = affine.apply #map()[%dim]
    %1 = scf.for %arg3 = %c0 to %0 step %c8 iter_args(%arg4 = %arg2) -> (tensor<?x32xf32>) {
      %3 = arith.subi %dim, %arg3 : index
      %4 = arith.minsi %3, %c8 : index
      %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%4, 16] [1, 1] : tensor<?x?xf32> to tensor<?x16xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, 0] [16, 32] [1, 1] : tensor<?x32xf32> to tensor<16x32xf32>
      %extracted_slice_1 = tensor.extract_slice %arg4[%arg3, 0] [%4, 32] [1, 1] : tensor<?x32xf32> to tensor<?x32xf32>
      %5 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x16xf32>, tensor<16x32xf32>) outs(%extracted_slice_1 : tensor<?x32xf32>) -> tensor<?x32xf32>
      %inserted_slice = tensor.insert_slice %5 into %arg4[%arg3, 0] [%4, 32] [1, 1] : tensor<?x32xf32> into tensor<?x32xf32>
      scf.yield %inserted_slice : tensor<?x32xf32>
    }
    %2 = scf.for %arg3 = %0 to %dim step %c8 iter_args(%arg4 = %1) -> (tensor<?x32xf32>) {
      %3 = arith.subi %dim, %arg3 : index
      %4 = arith.minsi %3, %c8 : index
      %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%4, 16] [1, 1] : tensor<?x?xf32> to tensor<?x16xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, 0] [16, 32] [1, 1] : tensor<?x32xf32> to tensor<16x32xf32>
      %extracted_slice_1 = tensor.extract_slice %arg4[%arg3, 0] [%4, 32] [1, 1] : tensor<?x32xf32> to tensor<?x32xf32>
      %5 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x16xf32>, tensor<16x32xf32>) outs(%extracted_slice_1 : tensor<?x32xf32>) -> tensor<?x32xf32>
      %inserted_slice = tensor.insert_slice %5 into %arg4[%arg3, 0] [%4, 32] [1, 1] : tensor<?x32xf32> into tensor<?x32xf32>
      scf.yield %inserted_slice : tensor<?x32xf32>
    }
    return %2 : tensor<?x32xf32>
  }
}
