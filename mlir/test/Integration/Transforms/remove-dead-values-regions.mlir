// DEFINE: %{rewrite} = -remove-dead-values -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @forall(%n: index) {
  %c1 = arith.constant 1 : index
  %zeros = arith.constant dense<0> : tensor<2xindex>
  %r:2 = scf.forall (%i) in (2) shared_outs(%a = %zeros, %unused = %zeros)
      -> (tensor<2xindex>, tensor<2xindex>) {
    %t = tensor.from_elements %n : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %a[%i] [1] [1]
          : tensor<1xindex> into tensor<2xindex>
    }
  }
  %e = tensor.extract %r#0[%c1] : tensor<2xindex>
  vector.print %e : index
  return
}

func.func @blocks(%n: index, %c: i1) {
  %r = scf.execute_region -> index {
    cf.cond_br %c, ^double, ^same
  ^double:
    %twice = arith.addi %n, %n : index
    scf.yield %twice : index
  ^same:
    scf.yield %n : index
  }
  vector.print %r : index
  return
}

func.func @unused_induction_variable(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%x = %c1) -> index {
    %twice = arith.addi %x, %x : index
    scf.yield %twice : index
  }
  vector.print %r : index
  return
}

func.func @affine(%n: index) {
  %r:2 = affine.for %i = 0 to 2 iter_args(%x = %n, %unused = %n) -> (index, index) {
    %next = arith.addi %x, %i : index
    affine.yield %next, %unused : index, index
  }
  vector.print %r#0 : index
  return
}

func.func @dead_generate(%n: index, %c: i1) {
  %dead = tensor.generate %n {
  ^bb0(%i: index):
    %x = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %n : index
    }
    tensor.yield %x : index
  } : tensor<?xindex>
  vector.print %n : index
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %true = arith.constant true
  // CHECK: 3
  call @forall(%c3) : (index) -> ()
  // CHECK-NEXT: 6
  call @blocks(%c3, %true) : (index, i1) -> ()
  // CHECK-NEXT: 8
  call @unused_induction_variable(%c3) : (index) -> ()
  // CHECK-NEXT: 4
  call @affine(%c3) : (index) -> ()
  // CHECK-NEXT: 3
  call @dead_generate(%c3, %true) : (index, i1) -> ()
  return
}
