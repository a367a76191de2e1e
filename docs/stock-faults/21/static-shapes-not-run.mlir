// Run: mlir-opt --canonicalize THIS_FILE
// The sizes disagree, so the op must not run. Once both are static, it does not verify.
func.func @f(%never: i1, %a: tensor<4xi32>, %b: tensor<5xi32>) -> tensor<5xi32> {
  %any = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %r = scf.if %never -> tensor<5xi32> {
    %sum = linalg.add ins(%any, %b : tensor<?xi32>, tensor<5xi32>) outs(%b : tensor<5xi32>) -> tensor<5xi32>
    scf.yield %sum : tensor<5xi32>
  } else {
    scf.yield %b : tensor<5xi32>
  }
  return %r : tensor<5xi32>
}
