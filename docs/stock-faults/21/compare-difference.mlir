// seed 36691: wrong value, it does not stop with failure56 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(canonicalize,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=bottom-up-from-terminators},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: failure56
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index, %v4: index) {
  %v53 = index.sub %v4, %v3
  %v54 = arith.constant 0 : index
  %v55 = index.cmp sle(%v53, %v54)
  cf.assert %v55, "failure56"
  return
}
memref.global @inputs : memref<1x5xindex> = dense<[[-1000, 4, 2, 1, -9223372036854775808]]>
func.func @main() {
  %table = memref.get_global @inputs : memref<1x5xindex>
  affine.for %row = 0 to 1 {
    %column0 = arith.constant 0 : index
    %v0 = memref.load %table[%row, %column0] : memref<1x5xindex>
    %column1 = arith.constant 1 : index
    %v1 = memref.load %table[%row, %column1] : memref<1x5xindex>
    %column2 = arith.constant 2 : index
    %v2 = memref.load %table[%row, %column2] : memref<1x5xindex>
    %column3 = arith.constant 3 : index
    %v3 = memref.load %table[%row, %column3] : memref<1x5xindex>
    %column4 = arith.constant 4 : index
    %v4 = memref.load %table[%row, %column4] : memref<1x5xindex>
    func.call @f(%v0, %v1, %v2, %v3, %v4) : (index, index, index, index, index) -> ()
  }
  return
}
