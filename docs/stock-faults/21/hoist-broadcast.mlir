// seed 2381: wrong value, the program crashes or does not end (stock: right)
// Run: mlir-opt '--pass-pipeline=builtin.module(func.func(tosa-to-scf,tosa-to-linalg,tosa-to-arith,tosa-to-tensor),loop-invariant-code-motion,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=top-down emit-memref-init-ops},canonicalize,ownership-based-buffer-deallocation{borrow-returned-arguments},canonicalize,buffer-deallocation-simplification,bufferization-lower-deallocations,cse,canonicalize,memref-lower-init-ops,convert-linalg-to-affine-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v9 = tensor.generate %v3, %v3 {
  ^bb0(%v9_d0: index, %v9_d1: index):
    %v9_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 90)>(%v9_d0, %v9_d1)
    %v9_ = arith.index_cast %v9_n : index to i32
    tensor.yield %v9_ : i32
  } : tensor<?x?xi32>
  %v45_r0 = affine.apply affine_map<(d0) -> ((d0 + 0) mod 1)>(%v3)
  %v45_i0 = arith.index_cast %v45_r0 : index to i32
  %v45_r1 = affine.apply affine_map<(d0) -> ((d0 + 0) mod 1)>(%v3)
  %v45_i1 = arith.index_cast %v45_r1 : index to i32
  %v45 = tensor.from_elements %v45_i0, %v45_i1 : tensor<2x1xi32>
  %v46 = tensor.cast %v45 : tensor<2x1xi32> to tensor<2x?xi32>
  %v88, %v89, %v90 = scf.while (%v83 = %v3, %v86 = %v3, %v87 = %v3) : (index, index, index) -> (index, index, index) {
    %v84 = arith.cmpi slt, %v83, %v3 : index
    scf.condition(%v84) %v83, %v86, %v87 : index, index, index
  } do {
  ^bb0(%v63: index, %v64: index, %v65: index):
    %v67 = tosa.add %v9, %v46  : (tensor<?x?xi32>, tensor<2x?xi32>) -> tensor<2x?xi32>
    %v85 = arith.addi %v63, %v3 : index
    scf.yield %v85, %v65, %v65 : index, index, index
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[0, 3, 5, 5]]>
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
