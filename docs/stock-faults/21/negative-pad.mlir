// seed 14816: wrong value, the program crashes in some runs (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(func.func(tosa-to-scf,tosa-to-linalg,tosa-to-arith,tosa-to-tensor),one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=top-down},cse,canonicalize,ownership-based-buffer-deallocation{borrow-returned-arguments},canonicalize,buffer-deallocation-simplification,bufferization-lower-deallocations,cse,canonicalize,memref-lower-init-ops,convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 2 20 21 5 20 21 22 23 24 2 20 21 1 20
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v4 = arith.constant 1 : index
  %v5 = arith.maxsi %v2, %v4 : index
  %v7_ = arith.index_cast %v5 : index to i64
  vector.print %v7_ : i64
  %v8 = tensor.generate %v5 {
  ^bb0(%v8_d0: index, %v8_d1: index):
    %v8_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 20)>(%v8_d0, %v8_d1)
    %v8_ = arith.index_cast %v8_n : index to i32
    tensor.yield %v8_ : i32
  } : tensor<?x1xi32>
  %v9 = tensor.generate %v5 {
  ^bb0(%v9_d0: index, %v9_d1: index):
    %v9_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 90)>(%v9_d0, %v9_d1)
    %v9_ = arith.index_cast %v9_n : index to i32
    tensor.yield %v9_ : i32
  } : tensor<2x?xi32>
  %v46 = arith.constant 13 : i32
  %v47 = tensor.generate %v5 {
  ^bb0(%v47_d0: index):
    %v47_n = affine.apply affine_map<(d0) -> (d0 * 1 + 40)>(%v47_d0)
    %v47_ = arith.index_cast %v47_n : index to i32
    tensor.yield %v47_ : i32
  } : tensor<?xi32>
  %v50 = tensor.pad %v47 low[%v1] high[0] {
  ^bb0(%v48: index):
    tensor.yield %v46 : i32
  } : tensor<?xi32> to tensor<?xi32>
  %v54 = tensor.pad %v50 low[0] high[0] {
  ^bb0(%v51: index):
    %v53 = arith.constant 9 : i32
    tensor.yield %v53 : i32
  } : tensor<?xi32> to tensor<?xi32>
  %v113_0 = arith.constant 0 : index
  %v113_1 = arith.constant 1 : index
  %v113_d0 = arith.constant 0 : index
  %v113_n0 = tensor.dim %v8, %v113_d0 : tensor<?x1xi32>
  scf.for %v113_i0 = %v113_0 to %v113_n0 step %v113_1 {
  %v113_d1 = arith.constant 1 : index
  %v113_n1 = tensor.dim %v8, %v113_d1 : tensor<?x1xi32>
  scf.for %v113_i1 = %v113_0 to %v113_n1 step %v113_1 {
  %v113_ = tensor.extract %v8[%v113_i0, %v113_i1] : tensor<?x1xi32>
  vector.print %v113_ : i32
  }
  }
  return
}
memref.global @inputs : memref<4x4xindex> = dense<[[2, 2, 2, 0], [0, 2, 5, 3], [-1000, 2, 2, 3], [-1000, -1, 1, 3]]>
func.func @main() {
  %table = memref.get_global @inputs : memref<4x4xindex>
  affine.for %row = 0 to 4 {
    %column0 = arith.constant 0 : index
    %v0 = memref.load %table[%row, %column0] : memref<4x4xindex>
    %column1 = arith.constant 1 : index
    %v1 = memref.load %table[%row, %column1] : memref<4x4xindex>
    %column2 = arith.constant 2 : index
    %v2 = memref.load %table[%row, %column2] : memref<4x4xindex>
    %column3 = arith.constant 3 : index
    %v3 = memref.load %table[%row, %column3] : memref<4x4xindex>
    func.call @f(%v0, %v1, %v2, %v3) : (index, index, index, index) -> ()
  }
  return
}
