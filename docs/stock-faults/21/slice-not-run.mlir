// seed 7490: invalid IR, canonicalize: slice along dimension 0 runs out-of-bounds: 4 >= 3 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(canonicalize,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map analysis-heuristic=bottom-up-from-terminators},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
tosa.variable @g0 = dense<"0x640000006500000066000000670000006800000069000000"> : tensor<3x2xi32>
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v56 = tosa.variable_read @g0 : tensor<3x2xi32>
  %v57 = tensor.cast %v56 : tensor<3x2xi32> to tensor<?x?xi32>
  %v82 = tensor.generate  {
  ^bb0(%v82_d0: index):
    %v82_n = affine.apply affine_map<(d0) -> (d0 * 1 + 40)>(%v82_d0)
    %v82_ = arith.index_cast %v82_n : index to i32
    tensor.yield %v82_ : i32
  } : tensor<10xi32>
  %v133 = scf.execute_region -> (tensor<10xi32>) {
    cf.br ^test(%v3, %v82 : index, tensor<10xi32>)
  ^test(%v129: index, %v132: tensor<10xi32>):
    %v130 = arith.cmpi slt, %v129, %v2 : index
    cf.cond_br %v130, ^body(%v129, %v132 : index, tensor<10xi32>), ^end
  ^body(%v85: index, %v86: tensor<10xi32>):
    %v88 = tosa.variable_read @g0 : tensor<3x2xi32>
    %v107 = scf.for %v91 = %v2 to %v85 step %v85 iter_args(%v92 = %v88) -> (tensor<3x2xi32>) {
      %v95 = tensor.extract_slice %v92[0, %v2] [%v0, %v85] [2, %v91] : tensor<3x2xi32> to tensor<?x?xi32>
      %v101 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v57 : tensor<?x?xi32>) outs(%v95 : tensor<?x?xi32>) {
      ^bb0(%v96: i32, %v97: i32):
        linalg.yield %v97 : i32
      } -> tensor<?x?xi32>
      %v102 = tensor.insert_slice %v101 into %v92[0, %v91] [%v0, %v85] [2, -1] : tensor<?x?xi32> into tensor<3x2xi32>
      scf.yield %v102 : tensor<3x2xi32>
    }
    tosa.variable_write @g0, %v107 : tensor<3x2xi32>
    %v131 = arith.addi %v85, %v3 : index
    cf.br ^test(%v131, %v82 : index, tensor<10xi32>)
  ^end:
    scf.yield %v132 : tensor<10xi32>
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[3, 1, -2, 1]]>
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
