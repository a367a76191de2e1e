// seed 7688: refusal, eliminate-empty-tensors: 'tensor.extract_slice' op not bufferizable under the given constraints: cannot avoid RaW conflict (stock: right)
// Run: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter{entry-point=script0},transform-interpreter{entry-point=script1},canonicalize,eliminate-empty-tensors,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=bottom-up-from-terminators},memref-lower-init-ops,convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 10 11 12 126 14 15 16 17 18 19
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v121 = scf.index_switch %v3 -> index case 1 {
    scf.yield %v3 : index
  } default {
    scf.yield %v3 : index
  }
  %v300 = tensor.generate  {
  ^bb0(%v300_d0: index):
    %v300_n = affine.apply affine_map<(d0) -> (d0 * 1 + 10)>(%v300_d0)
    %v300_ = arith.index_cast %v300_n : index to i32
    tensor.yield %v300_ : i32
  } : tensor<10xi32>
  %v301 = tensor.extract_slice %v300[%v121] [1] [1] : tensor<10xi32> to tensor<1xi32>
  %v302 = arith.constant 63 : i32
  %v303 = tensor.from_elements %v302 : tensor<1xi32>
  %v304 = linalg.add ins(%v303, %v303 : tensor<1xi32>, tensor<1xi32>) outs(%v301 : tensor<1xi32>) -> tensor<1xi32>
  %v305 = tensor.insert_slice %v304 into %v300[%v3] [1] [1] : tensor<1xi32> into tensor<10xi32>
  %v306_0 = arith.constant 0 : index
  %v306_1 = arith.constant 1 : index
  %v306_d0 = arith.constant 0 : index
  %v306_n0 = tensor.dim %v305, %v306_d0 : tensor<10xi32>
  scf.for %v306_i0 = %v306_0 to %v306_n0 step %v306_1 {
  %v306_ = tensor.extract %v305[%v306_i0] : tensor<10xi32>
  vector.print %v306_ : i32
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[2, 1, -3, 3]]>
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
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %r:2 = transform.structured.tile_using_for %op tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %r#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0], copy_back_op = "linalg.copy"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
  }
  transform.yield
}
transform.named_sequence @script1(%all: !transform.any_op {transform.readonly}) {
  transform.sequence %all : !transform.any_op failures(suppress) {
  ^bb0(%root: !transform.any_op):
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %r:2 = transform.structured.tile_using_forall %op tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %r#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0], copy_back_op = "bufferization.materialize_in_destination"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
  }
  transform.yield
}
}
