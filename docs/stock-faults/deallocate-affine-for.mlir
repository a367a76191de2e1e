// seed 110: invalid IR, ownership-based-buffer-deallocation: 'affine.for' op operand count (4) does not match with the total size (3) specified in attribute 'operandSegmentSizes' (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up},buffer-deallocation-pipeline,convert-linalg-to-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v8 = memref.alloc() : memref<3x3xi32>
  %v9 = arith.constant 8 : i32
  %v10 = tensor.splat %v9 : tensor<3x3xi32>
  bufferization.materialize_in_destination %v10 in restrict writable %v8 : (tensor<3x3xi32>, memref<3x3xi32>) -> ()
  %v16 = tensor.generate %v1 {
  ^bb0(%v12: index):
    %v15 = memref.load %v8[%v12, %v3] : memref<3x3xi32>
    tensor.yield %v15 : i32
  } : tensor<?xi32>
  %v18 = arith.constant 3 : index
  %v38 = affine.for %v19 = %v3 to %v3 step 3 iter_args(%v20 = %v8) -> (memref<3x3xi32>) {
    %v31, %v32 = scf.forall (%v24) in (0) shared_outs(%v25 = %v16, %v26 = %v16) -> (tensor<?xi32>, tensor<?xi32>) {
      %v28 = tensor.extract_slice %v25[%v24] [1] [1] : tensor<?xi32> to tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v28 into %v25[%v24] [1] [1] : tensor<1xi32> into tensor<?xi32>
        tensor.parallel_insert_slice %v28 into %v26[%v24] [1] [1] : tensor<1xi32> into tensor<?xi32>
      }
    }
    affine.yield %v20 : memref<3x3xi32>
  } // %v18
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[4, 2, 1000, 1]]>
func.func @main() {
  %table = memref.get_global @inputs : memref<1x4xindex>
  affine.for %row = 0 to 1 {
    %column0 = arith.constant 0 : index
    %v0 = memref.load %table[%row, %column0] : memref<1x4xindex>
    %column1 = arith.constant 1 : index
    %v1 = memref.load %table[%row, %column1] : memref<1x4xindex>
    %column2 = arith.constant 2 : index
    %v2 = memref.load %table[%row, %column2] : memref<1x4xindex>
    %column3 = arith.constant 3 : index
    %v3 = memref.load %table[%row, %column3] : memref<1x4xindex>
    func.call @f(%v0, %v1, %v2, %v3) : (index, index, index, index) -> ()
  }
  return
}
