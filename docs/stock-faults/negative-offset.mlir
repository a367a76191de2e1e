// seed 432: invalid IR, expand-strided-metadata: expected offsets to be non-negative, but got -4 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up-from-terminators},convert-linalg-to-parallel-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v97 = affine.apply affine_map<(d0, d1) -> (-4)>(%v3, %v3)
  %v113 = arith.constant 80 : i32
  %v114 = tensor.from_elements %v113 : tensor<1xi32>
  %v121 = tensor.generate  {
  ^bb0(%v121_d0: index):
    %v121_n = affine.apply affine_map<(d0) -> (d0 * 1 + 40)>(%v121_d0)
    %v121_ = arith.index_cast %v121_n : index to i32
    tensor.yield %v121_ : i32
  } : tensor<10xi32>
  %v132 = scf.for %v122 = %v3 to %v3 step %v3 iter_args(%v123 = %v121) -> (tensor<10xi32>) {
    %v125 = tensor.extract_slice %v123[%v97] [1] [1] : tensor<10xi32> to tensor<1xi32>
    %v126 = arith.maxsi %v125, %v114 : tensor<1xi32>
    scf.yield %v121 : tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[2, 5, 2, 2]]>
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
