// seed 38073: invalid IR, convert-linalg-to-affine-loops: 'affine.for' op operand cannot be used as a symbol (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=bottom-up},convert-linalg-to-affine-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index, %v4: index) {
  %v8 = tensor.generate %v1 {
  ^bb0(%v8_d0: index, %v8_d1: index):
    %v8_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 20)>(%v8_d0, %v8_d1)
    %v8_ = arith.index_cast %v8_n : index to i32
    tensor.yield %v8_ : i32
  } : tensor<2x?xi32>
  %v314 = scf.while (%v124 = %v3) : (index) -> index {
    %v132 = arith.cmpi ult, %v124, %v3 : index
    scf.condition(%v132) %v124 : index
  } do {
  ^bb0(%v125: index):
    %v172 = arith.cmpi slt, %v4, %v3 : index
    %v306 = scf.if %v172 -> (index) {
      scf.yield %v125 : index
    } else {
      %v237 = tensor.pad %v8 low[%v125, %v125] high[%v3, 2] {
      ^bb0(%v203: index, %v204: index):
        %v206 = arith.index_cast %v204 : index to i32
        %v207 = tensor.splat %v206[%v204] : tensor<4x1x?xi32>
        tensor.yield %v206 : i32
      } : tensor<2x?xi32> to tensor<?x?xi32>
      scf.yield %v4 : index
    }
    scf.yield %v306 : index
  }
  return
}
memref.global @inputs : memref<1x5xindex> = dense<[[1, 2, -2, 3, 4294967296]]>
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
