// RUN: mlir-opt %s -canonicalize | FileCheck %s

// Folding the first branch leaves a loop that nothing enters. Merging its
// blocks would make the addition its own operand.

// CHECK-LABEL: func @counter
//  CHECK-NEXT:   return
func.func @counter(%n: index) {
  %false = arith.constant false
  %c1 = arith.constant 1 : index
  cf.cond_br %false, ^test(%n : index), ^end
^test(%i: index):
  %more = arith.cmpi slt, %i, %n : index
  cf.cond_br %more, ^body, ^end
^body:
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^end:
  return
}

// CHECK-LABEL: func @unchanged_argument
//  CHECK-NEXT:   return
func.func @unchanged_argument(%n: index, %more: i1) {
  %false = arith.constant false
  cf.cond_br %false, ^test(%n : index), ^end
^test(%i: index):
  vector.print %i : index
  cf.cond_br %more, ^body, ^end
^body:
  vector.print %n : index
  cf.br ^test(%i : index)
^end:
  return
}

// CHECK-LABEL: func @counter_in_region
//  CHECK-NEXT:   return
func.func @counter_in_region(%n: index, %more: i1) {
  %false = arith.constant false
  %true = arith.constant true
  %c1 = arith.constant 1 : index
  cf.cond_br %false, ^test(%n : index), ^end
^body:
  vector.print %next : index
  cf.br ^test(%next : index)
^test(%i: index):
  %next = scf.if %true -> index {
    %sum = arith.addi %i, %c1 : index
    scf.yield %sum : index
  } else {
    scf.yield %n : index
  }
  cf.cond_br %more, ^body, ^end
^end:
  return
}
