// seed 562: invalid IR, one-shot-bufferize: 'memref.collapse_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting,convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up},convert-linalg-to-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v8 = tensor.generate %v3 {
  ^bb0(%v8_d0: index, %v8_d1: index):
    %v8_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 60)>(%v8_d0, %v8_d1)
    %v8_ = arith.index_cast %v8_n : index to i32
    tensor.yield %v8_ : i32
  } : tensor<?x0xi32>
  %v9 = tensor.generate  {
  ^bb0(%v9_d0: index):
    %v9_n = affine.apply affine_map<(d0) -> (d0 * 1 + 10)>(%v9_d0)
    %v9_ = arith.index_cast %v9_n : index to i32
    tensor.yield %v9_ : i32
  } : tensor<1xi32>
  %v14 = arith.muli %v8, %v8 : tensor<?x0xi32>
  %v51 = tensor.collapse_shape %v8 [[0, 1]] : tensor<?x0xi32> into tensor<?xi32>
  %v77_0 = arith.constant 0 : index
  %v77 = tensor.dim %v14, %v77_0 : tensor<?x0xi32>
  %v78 = tensor.generate  {
  ^bb0(%v78_d0: index):
    %v78_n = affine.apply affine_map<(d0) -> (d0 * 1 + 10)>(%v78_d0)
    %v78_ = arith.index_cast %v78_n : index to i32
    tensor.yield %v78_ : i32
  } : tensor<10xi32>
  %v97 = scf.for %v81 = %v77 to %v3 step %v77 iter_args(%v82 = %v78) -> (tensor<10xi32>) {
    %v90 = tensor.extract_slice %v82[%v77] [1] [1] : tensor<10xi32> to tensor<1xi32>
    %v92 = tensor.insert_slice %v9 into %v82[%v3] [1] [1] : tensor<1xi32> into tensor<10xi32>
    scf.yield %v92 : tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[-2, 3, 0, 1]]>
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
