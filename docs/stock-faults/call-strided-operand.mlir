// seed 1086: invalid IR, one-shot-bufferize: 'memref.cast' op operand type 'memref<?xi32, strided<[8]>>' and result type 'memref<?xi32>' are cast incompatible (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up},convert-linalg-to-loops,test-transform-dialect-erase-schedule,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | mlir-cpu-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func private @v102(%v102: index, %v103: tensor<?xi32>, %v104: tensor<?xi32>, %v105: index) -> (index, tensor<?xi32>) {
  return %v105, %v103 : index, tensor<?xi32>
}
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v116 = tensor.generate %v3, %v3 {
  ^bb0(%v30: index, %v31: index, %v32: index):
    %v34 = arith.index_cast %v31 : index to i32
    %v37 = tensor.from_elements %v34, %v34, %v34, %v34, %v34, %v34, %v34, %v34 : tensor<1x8xi32>
    %v38 = tensor.empty() : tensor<1xi32>
    %v39 = tensor.unpack %v37 inner_dims_pos = [0] inner_tiles = [8] into %v38 : tensor<1x8xi32> -> tensor<1xi32>
    %v100 = tensor.cast %v39 : tensor<1xi32> to tensor<?xi32>
    %v114, %v115 = func.call @v102(%v3, %v100, %v100, %v30) : (index, tensor<?xi32>, tensor<?xi32>, index) -> (index, tensor<?xi32>)
    tensor.yield %v34 : i32
  } : tensor<?x?x3xi32>
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[2, 5, 3, 3]]>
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
