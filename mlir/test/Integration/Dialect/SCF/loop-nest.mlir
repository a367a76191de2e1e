// The program prints the same whether scf.forall becomes scf.for before
// bufferization, or is bufferized as it is.

// DEFINE: %{rewrite} =
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-forall-to-for
// RUN: %{run}
// REDEFINE: %{rewrite} = -canonicalize
// RUN: %{run}

func.func @print(%t: tensor<2x4xindex>) {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %t[%c0, %c0], %c0
      : tensor<2x4xindex>, vector<2x4xindex>
  vector.print %v : vector<2x4xindex>
  return
}

// Writes each position's sum to a pair of columns, for the first `%rows` rows.
func.func @tiles(%rows: index) {
  %nines = arith.constant dense<9> : tensor<2x4xindex>
  %r:2 = scf.forall (%i, %j) = (0, 0) to (%rows, 2) step (1, 1)
      shared_outs(%untouched = %nines, %out = %nines)
      -> (tensor<2x4xindex>, tensor<2x4xindex>) {
    %sum = arith.addi %i, %j : index
    %tile = tensor.from_elements %sum : tensor<1xindex>
    %mirror = affine.apply affine_map<(d0) -> (3 - d0)>(%j)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%i, %j] [1, 1] [1, 1]
          : tensor<1xindex> into tensor<2x4xindex>
      tensor.parallel_insert_slice %tile into %out[%i, %mirror] [1, 1] [1, 1]
          : tensor<1xindex> into tensor<2x4xindex>
    }
  }
  call @print(%r#0) : (tensor<2x4xindex>) -> ()
  call @print(%r#1) : (tensor<2x4xindex>) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  // CHECK:      ( ( 9, 9, 9, 9 ), ( 9, 9, 9, 9 ) )
  // CHECK-NEXT: ( ( 0, 1, 1, 0 ), ( 1, 2, 2, 1 ) )
  call @tiles(%c2) : (index) -> ()
  // CHECK-NEXT: ( ( 9, 9, 9, 9 ), ( 9, 9, 9, 9 ) )
  // CHECK-NEXT: ( ( 9, 9, 9, 9 ), ( 9, 9, 9, 9 ) )
  call @tiles(%c0) : (index) -> ()

  // CHECK-NEXT: ( ( 7, 7, 7, 7 ), ( 7, 1, 2, 7 ) )
  %sevens = arith.constant dense<7> : tensor<2x4xindex>
  %pair = arith.constant dense<[1, 2]> : tensor<2xindex>
  %once = scf.forall () in () shared_outs(%out = %sevens) -> tensor<2x4xindex> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %pair into %out[1, 1] [1, 2] [1, 1]
          : tensor<2xindex> into tensor<2x4xindex>
    }
  }
  call @print(%once) : (tensor<2x4xindex>) -> ()

  // CHECK-NEXT: 6
  %six = arith.constant 6 : i32
  %product = affine.parallel () = () to () reduce ("muli") -> i32 {
    affine.yield %six : i32
  }
  vector.print %product : i32
  return
}
