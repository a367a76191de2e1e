// seed 8547: wrong value, the program crashes or does not end
// Run: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=top-down},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v8 = tensor.generate %v0 {
  ^bb0(%v8_d0: index):
    %v8_n = affine.apply affine_map<(d0) -> (d0 * 1 + 30)>(%v8_d0)
    %v8_ = arith.index_cast %v8_n : index to i32
    tensor.yield %v8_ : i32
  } : tensor<?xi32>
  %v91 = scf.for %v30 = %v3 to %v1 step %v3 iter_args(%v31 = %v8) -> (tensor<?xi32>) {
    %v85 = tensor.extract_slice %v31[%v0] [%v3] [%v3] : tensor<?xi32> to tensor<?xi32>
    %v90 = tensor.insert_slice %v8 into %v31[%v0] [%v3] [%v3] : tensor<?xi32> into tensor<?xi32>
    scf.yield %v90 : tensor<?xi32>
  } {fuzz.nest, fuzz.pure}
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[1, 2, -1, 1000]]>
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
