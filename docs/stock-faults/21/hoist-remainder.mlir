// seed 733: wrong value, the program crashes or does not end (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=top-down},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index, %v4: index) {
  %v210 = index.add %v4, %v4
  %v315 = tensor.generate  {
  ^bb0(%v315_d0: index):
    %v315_n = affine.apply affine_map<(d0) -> (d0 * 1 + 20)>(%v315_d0)
    %v315_ = arith.index_cast %v315_n : index to i32
    tensor.yield %v315_ : i32
  } : tensor<10xi32>
  %v316 = arith.constant 1 : index
  %v353, %v354 = scf.while (%v349 = %v3, %v352 = %v315) : (index, tensor<10xi32>) -> (index, tensor<10xi32>) {
    %v350 = arith.cmpi slt, %v349, %v3 : index
    scf.condition(%v350) %v349, %v352 : index, tensor<10xi32>
  } do {
  ^bb0(%v317: index, %v318: tensor<10xi32>):
    %v336 = arith.remsi %v3, %v210 : index
    %v345_ = arith.index_cast %v336 : index to i64
    vector.print %v345_ : i64
    %v351 = arith.addi %v317, %v316 : index
    scf.yield %v351, %v318 : index, tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x5xindex> = dense<[[2, 3, 1, 1, -9223372036854775808]]>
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
