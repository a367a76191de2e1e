// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @at_end(%t: tensor<4xf32>, %empty: tensor<0xf32>, %n: index) {
  %0 = tensor.extract_slice %t[4] [0] [1] : tensor<4xf32> to tensor<0xf32>
  %1 = tensor.extract_slice %empty[0] [%n] [1] : tensor<0xf32> to tensor<?xf32>
  return
}

// -----

func.func @past_end(%t: tensor<4xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 5 >= 4}}
  %0 = tensor.extract_slice %t[5] [0] [1] : tensor<4xf32> to tensor<0xf32>
  return
}

// -----

func.func @may_have_elements(%t: tensor<4xf32>, %n: index) {
  // expected-error @below {{offset 0 is out-of-bounds: 4 >= 4}}
  %0 = tensor.extract_slice %t[4] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  return
}
