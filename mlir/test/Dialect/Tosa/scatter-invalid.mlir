// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @n_of_indices(%values: tensor<2x8x4xf32>, %indices: tensor<5x3xi32>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size N for values_in (2) and indices (5)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<5x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @n_of_input(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<5x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size N for values_in (2) and input (5)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<5x3x4xf32>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @n_of_result(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size N for values_in (2) and values_out (5)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<5x8x4xf32>
  return
}

// -----

func.func @n_with_unranked_values(%values: tensor<*xf32>, %indices: tensor<2x3xi32>, %input: tensor<5x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size N for indices (2) and input (5)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<*xf32>, tensor<2x3xi32>, tensor<5x3x4xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @k(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size K for values_in (8) and values_out (9)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x9x4xf32>
  return
}

// -----

func.func @w(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x1x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size W for indices (3) and input (1)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x1x4xf32>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @c_of_input(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x0xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size C for values_in (4) and input (0)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x0xf32>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @c_with_dynamic_values(%values: tensor<2x8x?xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same size C for input (4) and values_out (5)}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x?xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x5xf32>
  return
}

// -----

func.func @element_type_of_input(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<*xf16>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same element type for values_in ('f32') and input ('f16')}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<*xf16>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @element_type_of_result(%values: tensor<2x8x4xi8>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xi8>) {
  // expected-error@+1 {{'tosa.scatter' op requires the same element type for values_in ('i8') and values_out ('ui8')}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xi8>, tensor<2x3xi32>, tensor<2x3x4xi8>) -> tensor<2x8x4xui8>
  return
}

// -----

func.func @index_type(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi16>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op operand #1 must be 2-d tensor of i32 or i64}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi16>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
  return
}

// -----

func.func @index_rank(%values: tensor<2x8x4xf32>, %indices: tensor<6xi32>, %input: tensor<2x3x4xf32>) {
  // expected-error@+1 {{'tosa.scatter' op operand #1 must be 2-d tensor of i32 or i64}}
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<6xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
  return
}
