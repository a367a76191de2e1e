// seed 7382: invalid IR, control-flow-sink: 'linalg.index' op expected parent op with LinalgOp interface (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up-from-terminators},control-flow-sink,convert-linalg-to-parallel-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index, %v4: index) {
  %v57 = tensor.generate %v3, %v4 {
  ^bb0(%v12: index, %v13: index, %v14: index):
    %v16 = arith.index_cast %v14 : index to i32
    %v18 = arith.cmpi sge, %v14, %v14 : index
    %v53, %v54 = scf.if %v18 -> (index, i32) {
      scf.yield %v2, %v16 : index, i32
    } else {
      scf.yield %v12, %v16 : index, i32
    }
    tensor.yield %v16 : i32
  } : tensor<3x?x?xi32>
  return
}
memref.global @inputs : memref<1x5xindex> = dense<[[0, 3, 2, 3, 3]]>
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
