// RUN: mlir-opt %s -canonicalize -convert-vector-to-scf -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @compare(%x: index, %y: index) {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %ult = index.cmp ult(%difference, %zero)
  %ule = index.cmp ule(%difference, %zero)
  %ugt = index.cmp ugt(%difference, %zero)
  %uge = index.cmp uge(%difference, %zero)
  %flipped = index.cmp ult(%zero, %difference)
  %slt = index.cmp slt(%difference, %zero)
  %all = vector.from_elements %ult, %ule, %ugt, %uge, %flipped, %slt : vector<6xi1>
  vector.print %all : vector<6xi1>
  return
}

func.func @main() {
  %one = index.constant 1
  %two = index.constant 2
  // CHECK: ( 0, 0, 1, 1, 1, 1 )
  call @compare(%one, %two) : (index, index) -> ()
  return
}
