// seed 3981: invalid IR, one-shot-bufferize: type mismatch for bb argument #0 of successor #1 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up-from-terminators},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 100 101 102 103 104 105
ml_program.global private mutable @g0(dense<"0x640000006500000066000000670000006800000069000000"> : tensor<3x2xi32>) : tensor<3x2xi32>
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v17 = ml_program.global_load @g0 : tensor<3x2xi32>
  %v60 = arith.cmpi slt, %v0, %v3 : index
  %v77 = scf.if %v60 -> tensor<3x2xi32> {
    scf.yield %v17 : tensor<3x2xi32>
  } else {
    scf.yield %v17 : tensor<3x2xi32>
  }
  %v114 = scf.execute_region -> (tensor<?x?xi32>) {
    cf.cond_br %v60, ^yes, ^no
  ^yes:
    %v104 = tensor.cast %v77 : tensor<3x2xi32> to tensor<?x?xi32>
    cf.br ^end(%v104 : tensor<?x?xi32>)
  ^no:
    %v112 = tensor.cast %v17 : tensor<3x2xi32> to tensor<?x?xi32>
    cf.br ^end(%v112 : tensor<?x?xi32>)
  ^end(%v113: tensor<?x?xi32>):
    scf.yield %v113 : tensor<?x?xi32>
  }
  %v177_0 = arith.constant 0 : index
  %v177_1 = arith.constant 1 : index
  %v177_d0 = arith.constant 0 : index
  %v177_n0 = tensor.dim %v114, %v177_d0 : tensor<?x?xi32>
  scf.for %v177_i0 = %v177_0 to %v177_n0 step %v177_1 {
  %v177_d1 = arith.constant 1 : index
  %v177_n1 = tensor.dim %v114, %v177_d1 : tensor<?x?xi32>
  scf.for %v177_i1 = %v177_0 to %v177_n1 step %v177_1 {
  %v177_ = tensor.extract %v114[%v177_i0, %v177_i1] : tensor<?x?xi32>
  vector.print %v177_ : i32
  }
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 0, 4, 0]]>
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
    %functions = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %functions {
      transform.apply_patterns.tensor.decompose_concat
    } : !transform.any_op
  }
  transform.yield
}
}
