// Run: ring-opt guards.mlir --ring-fold-comparisons

// A slot of 16 is below 16 and not negative. Whether it is below 15 is open.

// CHECK-LABEL: func @guards
//       CHECK:   %[[OPEN:.*]] = arith.cmpi slt
//       CHECK:   return %true, %false, %[[OPEN]]
func.func @guards(%position: index) -> (i1, i1, i1) {
  %c0 = arith.constant 0 : index
  %c15 = arith.constant 15 : index
  %c16 = arith.constant 16 : index
  %slot = ring.slot %position of 16
  %fits = arith.cmpi slt, %slot, %c16 : index
  %negative = arith.cmpi slt, %slot, %c0 : index
  %not_last = arith.cmpi slt, %slot, %c15 : index
  return %fits, %negative, %not_last : i1, i1, i1
}
