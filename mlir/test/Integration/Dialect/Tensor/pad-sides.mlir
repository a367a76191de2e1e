// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -buffer-deallocation-pipeline -convert-bufferization-to-memref \
// RUN:     -affine-expand-index-ops -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -one-shot-bufferize | FileCheck %s --check-prefix=SIDES

// Pads tensors of all sizes from 0 to 2, and compares a padding
// that is filled by side with one that is computed for each element.

// Returns the number of elements that differ. `%id` spells nine sizes in base 3.
func.func private @mismatches(%id: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %n:3 = affine.delinearize_index %id into (%c3, %c3, %c3) : index, index, index
  // Differs from the padding of all earlier calls, which reused memory may hold.
  %padding = affine.apply affine_map<(id) -> (id + 100)>(%id)
  %source = tensor.generate %n#0, %n#1, %n#2 {
  ^bb0(%i: index, %j: index, %k: index):
    %element = affine.apply affine_map<(i, j, k) -> (9 * i + 3 * j + k)>(%i, %j, %k)
    tensor.yield %element : index
  } : tensor<?x?x?xindex>
  // SIDES-COUNT-6: linalg.map outs(%subview
  %by_side = tensor.pad %source low[1, 2, 3] high[3, 1, 2] {
  ^bb0(%i: index, %j: index, %k: index):
    tensor.yield %padding : index
  } : tensor<?x?x?xindex> to tensor<?x?x?xindex>
  %by_element = tensor.pad %source low[1, 2, 3] high[3, 1, 2] {
  ^bb0(%i: index, %j: index, %k: index):
    %same = arith.maxui %padding, %i : index
    tensor.yield %same : index
  } : tensor<?x?x?xindex> to tensor<?x?x?xindex>
  %zero = tensor.from_elements %c0 : tensor<index>
  %count = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>,
                       affine_map<(i, j, k) -> (i, j, k)>,
                       affine_map<(i, j, k) -> ()>],
      iterator_types = ["reduction", "reduction", "reduction"]}
      ins(%by_side, %by_element : tensor<?x?x?xindex>, tensor<?x?x?xindex>)
      outs(%zero : tensor<index>) {
  ^bb0(%a: index, %b: index, %sum: index):
    %differs = arith.cmpi ne, %a, %b : index
    %increment = arith.select %differs, %c1, %c0 : index
    %next = arith.addi %sum, %increment : index
    linalg.yield %next : index
  } -> tensor<index>
  %result = tensor.extract %count[] : tensor<index>
  return %result : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %total = affine.for %id = 0 to 27 iter_args(%sum = %c0) -> index {
    %count = func.call @mismatches(%id) : (index) -> index
    %next = arith.addi %sum, %count : index
    affine.yield %next : index
  }
  // CHECK: {{^0$}}
  vector.print %total : index
  return
}
