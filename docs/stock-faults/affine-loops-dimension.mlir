// seed 1: invalid IR, convert-linalg-to-affine-loops: 'affine.for' op operand cannot be used as a dimension id (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up},convert-linalg-to-affine-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v8 = tensor.generate %v2, %v2 {
  ^bb0(%v8_d0: index, %v8_d1: index):
    %v8_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 40)>(%v8_d0, %v8_d1)
    %v8_ = arith.index_cast %v8_n : index to i32
    tensor.yield %v8_ : i32
  } : tensor<?x?xi32>
  %v15 = tensor.generate %v2 {
  ^bb0(%v15_d0: index):
    %v15_n = affine.apply affine_map<(d0) -> (d0 * 1 + 60)>(%v15_d0)
    %v15_ = arith.index_cast %v15_n : index to i32
    tensor.yield %v15_ : i32
  } : tensor<?xi32>
  %v16 = linalg.reduce { arith.addi } ins(%v8 : tensor<?x?xi32>) outs(%v15 : tensor<?xi32>) dimensions = [0]
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[-1000, 2, 1, -1000]]>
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
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!transform.any_op) -> !transform.any_op
    %r:2 = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
  }
  transform.yield
}
}
