// RUN: mlir-opt %s -pass-pipeline="builtin.module( \
// RUN:     func.func(lower-quant-ops), tosa-strip-quant-types, \
// RUN:     func.func(tosa-to-linalg, tosa-to-arith{include-apply-rescale}, \
// RUN:               convert-elementwise-to-linalg), \
// RUN:     one-shot-bufferize{bufferize-function-boundaries}, \
// RUN:     convert-linalg-to-loops, convert-scf-to-cf, \
// RUN:     expand-strided-metadata, convert-to-llvm, reconcile-unrealized-casts)" \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

!s = !quant.uniform<i8:f32, 0.5>
!u = !quant.uniform<u8:f32, 0.5>

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"})

func.func private @print(%x: tensor<4xf32>) {
  %0 = tensor.cast %x : tensor<4xf32> to tensor<*xf32>
  call @printMemrefF32(%0) : (tensor<*xf32>) -> ()
  return
}

func.func private @print_stored(%x: tensor<4x!u>) {
  %0 = tosa.cast %x : (tensor<4x!u>) -> tensor<4xf32>
  call @print(%0) : (tensor<4xf32>) -> ()
  return
}

func.func @main() {
  %signed = "tosa.const"() {values = dense<[0, 127, -128, -2]> : tensor<4xi8>} : () -> tensor<4x!s>
  %unsigned = "tosa.const"() {values = dense<[0, 127, -128, -2]> : tensor<4xi8>} : () -> tensor<4x!u>

  // CHECK: [0, 63.5, -64, -1]
  %0 = quant.dcast %signed : tensor<4x!s> to tensor<4xf32>
  call @print(%0) : (tensor<4xf32>) -> ()

  // CHECK: [0, 63.5, 64, 127]
  %1 = quant.dcast %unsigned : tensor<4x!u> to tensor<4xf32>
  call @print(%1) : (tensor<4xf32>) -> ()

  // CHECK: [0, 127, 128, 254]
  call @print_stored(%unsigned) : (tensor<4x!u>) -> ()

  // CHECK: [0, 100, 200, 255]
  %floats = arith.constant dense<[-5.0, 100.0, 200.0, 300.0]> : tensor<4xf32>
  %2 = tosa.cast %floats : (tensor<4xf32>) -> tensor<4x!u>
  call @print_stored(%2) : (tensor<4x!u>) -> ()

  // CHECK: [0, 64, 64, 127]
  %half = "tosa.const"() {values = dense<0x40000000> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %3 = tosa.rescale %unsigned, %half, %shift, %zero, %zero {scale32 = true, rounding_mode = "SINGLE_ROUND", per_channel = false, input_unsigned = true, output_unsigned = false}
      : (tensor<4x!u>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x!s>
  %4 = tosa.cast %3 : (tensor<4x!s>) -> tensor<4xf32>
  call @print(%4) : (tensor<4xf32>) -> ()
  return
}
