// Run: mlir-opt --canonicalize THIS_FILE
// It does not end: merging the unreachable blocks makes the addition its own operand.
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
  %false = arith.constant false
  %c8 = arith.constant 8 : index
  %c1 = arith.constant 1 : index
  %0 = arith.maxsi %arg2, %c1 : index
  %1 = arith.minsi %0, %c8 : index
  cf.cond_br %false, ^bb1(%1 : index), ^bb3
^bb1(%2: index):  // 2 preds: ^bb0, ^bb2
  %3 = arith.cmpi slt, %2, %1 : index
  cf.cond_br %3, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  %4 = arith.addi %2, %c1 : index
  cf.br ^bb1(%4 : index)
^bb3:  // 2 preds: ^bb0, ^bb1
  return
}
