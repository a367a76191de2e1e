// seed 6105: wrong value, it prints 1 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=top-down},convert-linalg-to-affine-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 3
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v107 = scf.for %v96 = %v3 to %v2 step %v2 iter_args(%v97 = %v0) -> (index) {
    scf.yield %v96 : index
  }
  %v157_ = arith.index_cast %v107 : index to i64
  vector.print %v157_ : i64
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 1, 2, 3]]>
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
