// seed 136: invalid IR, fold-memref-alias-ops: 'affine.load' op index must be a valid dimension or symbol identifier (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up},convert-linalg-to-affine-loops,fold-memref-alias-ops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v5 = affine.max affine_map<(d0) -> (d0, 1)>(%v3)
  %v10 = tensor.generate %v5 {
  ^bb0(%v10_d0: index):
    %v10_n = affine.apply affine_map<(d0) -> (d0 * 1 + 70)>(%v10_d0)
    %v10_ = arith.index_cast %v10_n : index to i32
    tensor.yield %v10_ : i32
  } : tensor<?xi32>
  %v18 = linalg.copy ins(%v10 : tensor<?xi32>) outs(%v10 : tensor<?xi32>) -> tensor<?xi32>
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[1, 1, -1, -3]]>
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
module attributes {transform.with_named_sequence} {
transform.named_sequence @script0(%all: !transform.any_op {transform.readonly}) {
  transform.sequence %all : !transform.any_op failures(suppress) {
  ^bb0(%root: !transform.any_op):
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %r:2 = transform.structured.tile_using_forall %op tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %r#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0], copy_back_op = "linalg.copy"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
  }
  transform.yield
}
}
