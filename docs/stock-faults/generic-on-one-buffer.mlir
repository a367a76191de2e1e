// seed 68: wrong value, it prints 60 67 61 68 62 69 63 70 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(canonicalize,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=top-down},convert-linalg-to-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 79 79 79 79 79 79 79 79
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v10 = memref.alloc(%v3) : memref<4x?xi32>
  %v12 = tensor.generate %v3 {
  ^bb0(%v12_d0: index, %v12_d1: index):
    %v12_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 60)>(%v12_d0, %v12_d1)
    %v12_ = arith.index_cast %v12_n : index to i32
    tensor.yield %v12_ : i32
  } : tensor<4x?xi32>
  bufferization.materialize_in_destination %v12 in restrict writable %v10 : (tensor<4x?xi32>, memref<4x?xi32>) -> ()
  %v15 = arith.constant 79 : i32
  %v16 = arith.constant 5 : i32
  %v17 = arith.maxsi %v16, %v15 : i32
  linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v10 : memref<4x?xi32>) outs(%v10 : memref<4x?xi32>) {
  ^bb0(%v22: i32, %v23: i32):
    linalg.yield %v17 : i32
  }
  %v38_0 = arith.constant 0 : index
  %v38_1 = arith.constant 1 : index
  %v38_d0 = arith.constant 0 : index
  %v38_n0 = memref.dim %v10, %v38_d0 : memref<4x?xi32>
  scf.for %v38_i0 = %v38_0 to %v38_n0 step %v38_1 {
  %v38_d1 = arith.constant 1 : index
  %v38_n1 = memref.dim %v10, %v38_d1 : memref<4x?xi32>
  scf.for %v38_i1 = %v38_0 to %v38_n1 step %v38_1 {
  %v38_ = memref.load %v10[%v38_i0, %v38_i1] : memref<4x?xi32>
  vector.print %v38_ : i32
  }
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 2, 0, 2]]>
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
