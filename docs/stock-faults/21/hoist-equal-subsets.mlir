// seed 36007: wrong value, the program crashes or does not end (stock: right)
// Run: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up},memref-lower-init-ops,convert-linalg-to-parallel-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v37 = arith.constant 0 : index
  %v38 = arith.constant 2 : index
  %v39 = arith.constant 1 : index
  %v68 = scf.for %v41 = %v37 to %v2 step %v38 iter_args(%v42 = %v2) -> (index) {
    %v67 = scf.for %v44 = %v39 to %v2 step %v2 iter_args(%v45 = %v42) -> (index) {
      %v65 = arith.muli %v45, %v45 : index
      %v66 = arith.addi %v65, %v44 : index
      scf.yield %v66 : index
    }
    scf.yield %v67 : index
  } {fuzz.nest}
  %v117, %v118 = affine.for %v95 = %v2 to %v2 step 3 iter_args(%v96 = %v68, %v97 = %v2) -> (index, index) {
    affine.yield %v97, %v97 : index, index
  } {fuzz.nest}
  %v127 = tensor.generate  {
  ^bb0(%v127_d0: index):
    %v127_n = affine.apply affine_map<(d0) -> (d0 * 1 + 40)>(%v127_d0)
    %v127_ = arith.index_cast %v127_n : index to i32
    tensor.yield %v127_ : i32
  } : tensor<10xi32>
  %v159 = scf.for %v130 = %v118 to %v2 step %v118 iter_args(%v131 = %v127) -> (tensor<10xi32>) {
    %v151 = tensor.extract_slice %v131[%v68] [1] [1] : tensor<10xi32> to tensor<1xi32>
    %v152 = arith.constant dense<"0x09000000"> : tensor<1xi32>
    %v154 = tensor.insert_slice %v152 into %v131[%v117] [1] [1] : tensor<1xi32> into tensor<10xi32>
    scf.yield %v154 : tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[2, 2, 5, -1000]]>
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
