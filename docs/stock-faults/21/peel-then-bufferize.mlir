// seed 5503: crash, no end after 30 s (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling,scf-for-loop-peeling{peel-front},one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=top-down},convert-linalg-to-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v34 = arith.constant 74 : i32
  %v35 = arith.constant 66 : i32
  %v36 = arith.addi %v35, %v34 : i32
  %v37 = tensor.generate  {
  ^bb0(%v37_d0: index, %v37_d1: index):
    %v37_n = affine.apply affine_map<(d0, d1) -> (d0 * 1 + d1 * 7 + 80)>(%v37_d0, %v37_d1)
    %v37_ = arith.index_cast %v37_n : index to i32
    tensor.yield %v37_ : i32
  } : tensor<4x4xi32>
  %v119 = scf.for %v41 = %v3 to %v3 step %v3 iter_args(%v42 = %v37) -> (tensor<4x4xi32>) {
    %v65 = scf.for %v47 = %v41 to %v41 step %v41 iter_args(%v48 = %v42) -> (tensor<4x4xi32>) {
      scf.yield %v37 : tensor<4x4xi32>
    }
    %v85 = scf.for %v69 = %v41 to %v41 step %v41 iter_args(%v70 = %v65) -> (tensor<4x4xi32>) {
      %v72 = linalg.add ins(%v37, %v70 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%v70 : tensor<4x4xi32>) -> tensor<4x4xi32>
      %v73 = tensor.extract_slice %v72[1, %v0] [%v1, 1] [1, 2] : tensor<4x4xi32> to tensor<?xi32>
      %v75 = tensor.splat %v36[%v69] : tensor<?xi32>
      %v76 = linalg.add ins(%v75, %v73 : tensor<?xi32>, tensor<?xi32>) outs(%v73 : tensor<?xi32>) -> tensor<?xi32>
      %v77 = tensor.insert_slice %v76 into %v72[1, %v0] [%v1, 1] [1, 2] : tensor<?xi32> into tensor<4x4xi32>
      %v78_0 = arith.constant 0 : index
      %v78_1 = arith.constant 1 : index
      %v78_d0 = arith.constant 0 : index
      %v78_n0 = tensor.dim %v77, %v78_d0 : tensor<4x4xi32>
      scf.for %v78_i0 = %v78_0 to %v78_n0 step %v78_1 {
      %v78_d1 = arith.constant 1 : index
      %v78_n1 = tensor.dim %v77, %v78_d1 : tensor<4x4xi32>
      scf.for %v78_i1 = %v78_0 to %v78_n1 step %v78_1 {
      %v78_ = tensor.extract %v77[%v78_i0, %v78_i1] : tensor<4x4xi32>
      vector.print %v78_ : i32
      }
      }
      scf.yield %v72 : tensor<4x4xi32>
    }
    %v117, %v118 = scf.for %v88 = %v41 to %v3 step %v41 iter_args(%v89 = %v85, %v90 = %v85) -> (tensor<4x4xi32>, tensor<4x4xi32>) {
      scf.yield %v37, %v37 : tensor<4x4xi32>, tensor<4x4xi32>
    }
    scf.yield %v117 : tensor<4x4xi32>
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[1, 3, -1000, 3]]>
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
