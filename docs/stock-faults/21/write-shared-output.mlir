// seed 38430: wrong value, it prints 27 27 0 103 (stock: has it too)
// Run: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=top-down},convert-linalg-to-affine-loops,symbol-dce,convert-bufferization-to-memref,convert-vector-to-scf,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)' THIS_FILE | env GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0 mlir-runner -O0 -entry-point-result=void -shared-libs=libmlir_c_runner_utils.so
// Right: 0 0 0 103
ml_program.global public mutable @g0(dense<"0x64000000650000006600000067000000"> : tensor<4xi32>) : tensor<4xi32>
func.func @f(%v0: index, %v1: index, %v2: index, %v3: index) {
  %v9 = ml_program.global_load @g0 : tensor<4xi32>
  %v47, %v48 = scf.forall (%v11) in (3) shared_outs(%v12 = %v9, %v13 = %v9) -> (tensor<4xi32>, tensor<4xi32>) {
    %v15 = arith.constant 40 : i32
    %v16 = arith.constant -4 : i32
    %v17 = tensor.from_elements %v15, %v16 : tensor<2xi32>
    %v34, %v35 = scf.forall (%v18) in (2) shared_outs(%v19 = %v13, %v20 = %v17) -> (tensor<4xi32>, tensor<2xi32>) {
      %v31 = tensor.generate  {
      ^bb0(%v23: index):
        %v26 = tensor.extract %v9[%v18] : tensor<4xi32>
        tensor.yield %v26 : i32
      } : tensor<1xi32>
      %v32 = arith.constant 27 : i32
      %v33 = tensor.splat %v32 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v33 into %v19[%v18] [1] [1] : tensor<1xi32> into tensor<4xi32>
        tensor.parallel_insert_slice %v31 into %v20[%v18] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    %v40 = tensor.generate  {
    ^bb0(%v36: index):
      %v38 = arith.index_cast %v36 : index to i32
      tensor.yield %v38 : i32
    } : tensor<1xi32>
    %v41 = tensor.extract_slice %v12[%v11] [1] [1] : tensor<4xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v41 into %v12[%v11] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %v40 into %v13[%v11] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  %v89_0 = arith.constant 0 : index
  %v89_1 = arith.constant 1 : index
  %v89_d0 = arith.constant 0 : index
  %v89_n0 = tensor.dim %v48, %v89_d0 : tensor<4xi32>
  scf.for %v89_i0 = %v89_0 to %v89_n0 step %v89_1 {
  %v89_ = tensor.extract %v48[%v89_i0] : tensor<4xi32>
  vector.print %v89_ : i32
  }
  return
}
memref.global @inputs : memref<1x4xindex> = dense<[[2, -3, 1, 1]]>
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
