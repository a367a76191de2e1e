// seed 27477: wrong value, the program crashes or does not end (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},func.func(tosa-to-scf,tosa-to-linalg,tosa-to-arith,tosa-to-tensor),convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=top-down},convert-linalg-to-parallel-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v5 = affine.max affine_map<(d0) -> (d0, 1)>(%v3)
  %v120 = arith.constant 1 : index
  %v121 = arith.constant 4 : index
  %v122 = arith.constant 1 : index
  %v201 = scf.for %v123 = %v120 to %v121 step %v122 iter_args(%v124 = %v5) -> (index) {
    %v126 = arith.constant 78 : i32
    %v127 = arith.constant 34 : i32
    %v128 = arith.constant 18 : i32
    %v129 = arith.constant 39 : i32
    %v130 = arith.constant 4 : i32
    %v131 = tensor.from_elements %v126, %v127, %v128, %v129, %v130 : tensor<5xi32>
    %v198, %v199 = scf.forall (%v132) in (5) shared_outs(%v133 = %v131, %v134 = %v131) -> (tensor<5xi32>, tensor<5xi32>) {
      %v166 = tensor.extract_slice %v133[%v132] [1] [1] : tensor<5xi32> to tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v166 into %v133[%v132] [1] [1] : tensor<1xi32> into tensor<5xi32>
        tensor.parallel_insert_slice %v166 into %v134[%v132] [1] [1] : tensor<1xi32> into tensor<5xi32>
      }
    }
    %v200 = arith.minsi %v131, %v198 : tensor<5xi32>
    scf.yield %v5 : index
  } {fuzz.nest, fuzz.pure}
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 0, 3, 0]]>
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
module @scripts attributes {sym_visibility = "private", transform.with_named_sequence} {
transform.named_sequence @script0(%all: !transform.any_op {transform.readonly}) {
  transform.sequence %all : !transform.any_op failures(suppress) {
  ^bb0(%root: !transform.any_op):
    %op = transform.structured.match ops{["scf.for"]} attributes {fuzz.pure} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.foreach %op : !transform.op<"scf.for"> {
    ^bb0(%loop: !transform.op<"scf.for">):
      transform.loop.pipeline %loop {iteration_interval = 3, read_latency = 2} : (!transform.op<"scf.for">) -> !transform.any_op
    }
  }
  transform.yield
}
}
