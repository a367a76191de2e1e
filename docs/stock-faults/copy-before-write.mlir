// seed 3575: crash, no message (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up-from-terminators copy-before-write},scf-for-loop-peeling,convert-linalg-to-affine-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 60 61 62 63 64 65 66 67 68 69
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v77 = tensor.generate  {
  ^bb0(%v77_d0: index):
    %v77_n = affine.apply affine_map<(d0) -> (d0 * 1 + 60)>(%v77_d0)
    %v77_ = arith.index_cast %v77_n : index to i32
    tensor.yield %v77_ : i32
  } : tensor<10xi32>
  %v99 = scf.for %v79 = %v0 to %v1 step %v3 iter_args(%v80 = %v77) -> (tensor<10xi32>) {
    %v92 = tensor.generate  {
    ^bb0(%v92_d0: index):
      %v92_n = affine.apply affine_map<(d0) -> (d0 * 1 + 50)>(%v92_d0)
      %v92_ = arith.index_cast %v92_n : index to i32
      tensor.yield %v92_ : i32
    } : tensor<1xi32>
    %v94 = tensor.insert_slice %v92 into %v80[%v3] [1] [1] : tensor<1xi32> into tensor<10xi32>
    scf.yield %v94 : tensor<10xi32>
  }
  %v100_0 = arith.constant 0 : index
  %v100_1 = arith.constant 1 : index
  %v100_d0 = arith.constant 0 : index
  %v100_n0 = tensor.dim %v99, %v100_d0 : tensor<10xi32>
  scf.for %v100_i0 = %v100_0 to %v100_n0 step %v100_1 {
  %v100_ = tensor.extract %v99[%v100_i0] : tensor<10xi32>
  vector.print %v100_ : i32
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[5, 3, 1, 5]]>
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
