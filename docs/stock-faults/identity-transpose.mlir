// seed 932: wrong value, it prints -2044571335 21927 0 0 16 0 0 -1 73500678 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=bottom-up},convert-linalg-to-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 20 27 34 21 28 35 22 29 36
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v23 = tensor.generate  {
  ^bb0(%v23_d0: index, %v23_d1: index):
    %v23_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 20)>(%v23_d0, %v23_d1)
    %v23_ = arith.index_cast %v23_n : index to i32
    tensor.yield %v23_ : i32
  } : tensor<3x3xi32>
  %v24 = tensor.empty() : tensor<9xi32>
  %v25 = tensor.unpack %v23 inner_dims_pos = [0] inner_tiles = [3] into %v24 : tensor<3x3xi32> -> tensor<9xi32>
  %v39_0 = arith.constant 0 : index
  %v39_1 = arith.constant 1 : index
  %v39_d0 = arith.constant 0 : index
  %v39_n0 = tensor.dim %v25, %v39_d0 : tensor<9xi32>
  scf.for %v39_i0 = %v39_0 to %v39_n0 step %v39_1 {
  %v39_ = tensor.extract %v25[%v39_i0] : tensor<9xi32>
  vector.print %v39_ : i32
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[1, 5, 0, -1000]]>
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
    %op = transform.structured.match ops{["tensor.unpack"]} in %root : (!transform.any_op) -> !transform.op<"tensor.unpack">
    %r:4 = transform.structured.lower_unpack %op : (!transform.op<"tensor.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
  }
  transform.yield
}
}
