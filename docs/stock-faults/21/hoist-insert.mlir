// Run: mlir-opt --loop-invariant-code-motion THIS_FILE
// The insert leaves the loop, and so writes out of bounds where %i is not below %n.
func.func @f(%t: tensor<?xi32>, %x: i32, %i: index, %n: index) -> tensor<?xi32> {
  %c1 = arith.constant 1 : index
  %r = scf.for %j = %i to %n step %c1 iter_args(%a = %t) -> tensor<?xi32> {
    %new = tensor.insert %x into %t[%i] : tensor<?xi32>
    %sum = arith.addi %a, %new : tensor<?xi32>
    scf.yield %sum : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
