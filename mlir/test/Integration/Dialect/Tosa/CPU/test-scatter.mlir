// DEFINE: %{options} =
// DEFINE: %{run} = mlir-opt %s -tosa-to-scf%{options} \
// DEFINE:     -one-shot-bufferize=bufferize-function-boundaries \
// DEFINE:     -buffer-deallocation-pipeline -convert-bufferization-to-memref \
// DEFINE:     -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: %{run}
// REDEFINE: %{options} = =check-scatter-bounds
// RUN: %{run}

func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"})

// Element [n, row, c] is `base` plus the decimal number with those digits.
func.func private @numbered(%rows: index, %base: index) -> tensor<3x?x5xi32> {
  %0 = tensor.generate %rows {
  ^bb0(%n: index, %row: index, %c: index):
    %number = affine.apply affine_map<(n, row, c, base) -> (base + 100 * n + 10 * row + c)>(%n, %row, %c, %base)
    %element = arith.index_cast %number : index to i32
    tensor.yield %element : i32
  } : tensor<3x?x5xi32>
  return %0 : tensor<3x?x5xi32>
}

func.func private @static(%values: tensor<3x7x5xi32>, %indices: tensor<3x6xi32>, %input: tensor<3x6x5xi32>) -> tensor<3x7x5xi32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<3x7x5xi32>, tensor<3x6xi32>, tensor<3x6x5xi32>) -> tensor<3x7x5xi32>
  return %0 : tensor<3x7x5xi32>
}

func.func @main() {
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c1000 = arith.constant 1000 : index
  %c9000 = arith.constant 9000 : index
  %values = call @numbered(%c7, %c1000) : (index, index) -> tensor<3x?x5xi32>
  %input = call @numbered(%c6, %c9000) : (index, index) -> tensor<3x?x5xi32>
  %indices = arith.constant dense<[[0, 1, 2, 3, 4, 5], [6, 5, 4, 3, 2, 1], [3, 3, 0, 3, 0, 6]]> : tensor<3x6xi32>

  // The last batch repeats indices, and the last write wins.
  // CHECK-LABEL: sizes = [3, 7, 5]
  //  CHECK-NEXT: [9000, 9001, 9002, 9003, 9004]
  //  CHECK-NEXT: [9010, 9011, 9012, 9013, 9014]
  //  CHECK-NEXT: [9020, 9021, 9022, 9023, 9024]
  //  CHECK-NEXT: [9030, 9031, 9032, 9033, 9034]
  //  CHECK-NEXT: [9040, 9041, 9042, 9043, 9044]
  //  CHECK-NEXT: [9050, 9051, 9052, 9053, 9054]
  //  CHECK-NEXT: [1060, 1061, 1062, 1063, 1064]
  //  CHECK-NEXT: [1100, 1101, 1102, 1103, 1104]
  //  CHECK-NEXT: [9150, 9151, 9152, 9153, 9154]
  //  CHECK-NEXT: [9140, 9141, 9142, 9143, 9144]
  //  CHECK-NEXT: [9130, 9131, 9132, 9133, 9134]
  //  CHECK-NEXT: [9120, 9121, 9122, 9123, 9124]
  //  CHECK-NEXT: [9110, 9111, 9112, 9113, 9114]
  //  CHECK-NEXT: [9100, 9101, 9102, 9103, 9104]
  //  CHECK-NEXT: [9240, 9241, 9242, 9243, 9244]
  //  CHECK-NEXT: [1210, 1211, 1212, 1213, 1214]
  //  CHECK-NEXT: [1220, 1221, 1222, 1223, 1224]
  //  CHECK-NEXT: [9230, 9231, 9232, 9233, 9234]
  //  CHECK-NEXT: [1240, 1241, 1242, 1243, 1244]
  //  CHECK-NEXT: [1250, 1251, 1252, 1253, 1254]
  //  CHECK-NEXT: [9250, 9251, 9252, 9253, 9254]
  %static_values = tensor.cast %values : tensor<3x?x5xi32> to tensor<3x7x5xi32>
  %static_input = tensor.cast %input : tensor<3x?x5xi32> to tensor<3x6x5xi32>
  %0 = call @static(%static_values, %indices, %static_input) : (tensor<3x7x5xi32>, tensor<3x6xi32>, tensor<3x6x5xi32>) -> tensor<3x7x5xi32>
  %1 = tensor.cast %0 : tensor<3x7x5xi32> to tensor<*xi32>
  call @printMemrefI32(%1) : (tensor<*xi32>) -> ()

  // A tensor scattered into itself is read as it was before the first write.
  // CHECK-LABEL: sizes = [3, 6, 5]
  //       CHECK: [9100, 9101, 9102, 9103, 9104]
  //  CHECK-NEXT: [9140, 9141, 9142, 9143, 9144]
  //  CHECK-NEXT: [9130, 9131, 9132, 9133, 9134]
  //  CHECK-NEXT: [9120, 9121, 9122, 9123, 9124]
  //  CHECK-NEXT: [9110, 9111, 9112, 9113, 9114]
  //  CHECK-NEXT: [9150, 9151, 9152, 9153, 9154]
  %swaps = arith.constant dense<[[0, 1, 2, 3, 4, 5], [0, 4, 3, 2, 1, 5], [0, 1, 2, 3, 4, 5]]> : tensor<3x6xi64>
  %2 = tosa.scatter %input, %swaps, %input : (tensor<3x?x5xi32>, tensor<3x6xi64>, tensor<3x?x5xi32>) -> tensor<*xi32>
  call @printMemrefI32(%2) : (tensor<*xi32>) -> ()
  return
}
