// seed 964: wrong value, it prints 0 0 0 0 108 11 18 25 32 109 12 19 26 33 110 13 20 27 34 111 84 91 98 105 112 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-fusion{maximal}),one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=top-down},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 10 17 24 31 108 11 18 25 32 109 12 19 26 33 110 13 20 27 34 111 84 91 98 105 112
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v49 = memref.alloc() : memref<5x5xi32>
  %v50 = tensor.generate  {
  ^bb0(%v50_d0: index, %v50_d1: index):
    %v50_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 10)>(%v50_d0, %v50_d1)
    %v50_ = arith.index_cast %v50_n : index to i32
    tensor.yield %v50_ : i32
  } : tensor<5x5xi32>
  bufferization.materialize_in_destination %v50 in writable %v49 : (tensor<5x5xi32>, memref<5x5xi32>) -> ()
  %v52 = memref.alloca() : memref<5x5xi32>
  %v53 = tensor.generate  {
  ^bb0(%v53_d0: index, %v53_d1: index):
    %v53_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 80)>(%v53_d0, %v53_d1)
    %v53_ = arith.index_cast %v53_n : index to i32
    tensor.yield %v53_ : i32
  } : tensor<5x5xi32>
  bufferization.materialize_in_destination %v53 in writable %v52 : (tensor<5x5xi32>, memref<5x5xi32>) -> ()
  affine.for %v58 = 0 to 4 step 1 {
    affine.for %v60 = 0 to 4 step 1 {
      %v62 = affine.load %v49[%v58, %v60] : memref<5x5xi32>
      affine.store %v62, %v52[%v58, %v60] : memref<5x5xi32>
      affine.yield 
    }
    affine.yield 
  } {fuzz.nest, fuzz.parallel}
  affine.for %v71 = 0 to 4 step 1 {
    affine.for %v73 = 0 to 4 step 1 {
      %v75 = affine.load %v52[%v71 * 0 + 0, %v73] : memref<5x5xi32>
      %v77 = arith.subi %v75, %v75 : i32
      affine.store %v77, %v49[%v71, %v73] : memref<5x5xi32>
      affine.yield 
    }
    affine.yield 
  } {fuzz.nest, fuzz.parallel}
  %v221_0 = arith.constant 0 : index
  %v221_1 = arith.constant 1 : index
  %v221_d0 = arith.constant 0 : index
  %v221_n0 = memref.dim %v52, %v221_d0 : memref<5x5xi32>
  scf.for %v221_i0 = %v221_0 to %v221_n0 step %v221_1 {
  %v221_d1 = arith.constant 1 : index
  %v221_n1 = memref.dim %v52, %v221_d1 : memref<5x5xi32>
  scf.for %v221_i1 = %v221_0 to %v221_n1 step %v221_1 {
  %v221_ = memref.load %v52[%v221_i0, %v221_i1] : memref<5x5xi32>
  vector.print %v221_ : i32
  }
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 3, 2, -1000]]>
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
