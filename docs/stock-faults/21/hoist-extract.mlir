// seed 6001: wrong value, the program crashes or does not end (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=bottom-up},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index, %v4: index) {
  %v45 = tensor.generate %v0 {
  ^bb0(%v30: index):
    %v33 = arith.constant 0 : i32
    tensor.yield %v33 : i32
  } : tensor<?xi32>
  %v139 = tensor.generate  {
  ^bb0(%v139_d0: index):
    %v139_n = affine.apply affine_map<(d0) -> (d0 * 1 + 90)>(%v139_d0)
    %v139_ = arith.index_cast %v139_n : index to i32
    tensor.yield %v139_ : i32
  } : tensor<10xi32>
  %v175 = scf.for %v142 = %v4 to %v4 step %v4 iter_args(%v143 = %v139) -> (tensor<10xi32>) {
    %v162_x = tensor.extract %v45[%v4] : tensor<?xi32>
    %v162 = arith.index_cast %v162_x : i32 to index
    %v163_ = arith.index_cast %v162 : index to i64
    vector.print %v163_ : i64
    scf.yield %v139 : tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x5xindex> = dense<[[1, 5, 0, -1000, 2147483647]]>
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
