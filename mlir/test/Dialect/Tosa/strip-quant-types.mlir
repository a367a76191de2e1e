// RUN: mlir-opt %s -split-input-file -tosa-strip-quant-types -verify-diagnostics \
// RUN: | FileCheck %s --implicit-check-not=quant.

!q = !quant.uniform<i8:f32, 0.05:-3>

// CHECK: ml_program.global private mutable @cache(dense<-3> : tensor<4xi8>) : tensor<4xi8>
ml_program.global private mutable @cache(dense<-3> : tensor<4xi8>) : tensor<4x!q>
// CHECK: tosa.variable @state : tensor<4xi8>
tosa.variable @state : tensor<4x!q>
// CHECK: func private @external(tensor<*xi8>) -> i8
func.func private @external(tensor<*x!q>) -> !q

// CHECK-LABEL: func @everywhere(
//  CHECK-SAME:   %{{.*}}: tensor<4xi8>, %{{.*}}: i1) -> tensor<4xi8>
//       CHECK:   scf.if {{.*}} -> (tensor<4xi8>)
//       CHECK:   tosa.maximum {{.*}} -> tensor<4xi8>
//       CHECK: ^bb1(%{{.*}}: tensor<4xi8>)
func.func @everywhere(%x: tensor<4x!q>, %c: i1) -> tensor<4x!q> {
  %0 = scf.if %c -> tensor<4x!q> {
    %1 = ml_program.global_load @cache : tensor<4x!q>
    scf.yield %1 : tensor<4x!q>
  } else {
    %1 = "tosa.const"() {values = dense<[1, 2, 3, -4]> : tensor<4xi8>} : () -> tensor<4x!q>
    scf.yield %1 : tensor<4x!q>
  }
  %2 = tosa.maximum %0, %x : (tensor<4x!q>, tensor<4x!q>) -> tensor<4x!q>
  tosa.variable_write @state, %2 : tensor<4x!q>
  cf.br ^exit(%2 : tensor<4x!q>)
^exit(%3: tensor<4x!q>):
  return %3 : tensor<4x!q>
}

// CHECK-LABEL: func @storage_casts(
//  CHECK-SAME:   %[[X:.*]]: tensor<2xi16>)
//  CHECK-NEXT:   return %[[X]]
func.func @storage_casts(%x: tensor<2x!quant.uniform<i16:f32:0, {1.0, 2.0}>>)
    -> tensor<2x!quant.uniform<u16:f32, 1.0>> {
  %0 = quant.scast %x : tensor<2x!quant.uniform<i16:f32:0, {1.0, 2.0}>> to tensor<2xi16>
  %1 = quant.scast %0 : tensor<2xi16> to tensor<2x!quant.uniform<u16:f32, 1.0>>
  return %1 : tensor<2x!quant.uniform<u16:f32, 1.0>>
}

// -----

!q = !quant.uniform<ui8:f32, 0.5>

// CHECK: ml_program.global private @table(dense<-56> : tensor<2xi8>) : tensor<2xi8>
ml_program.global private @table(dense<200> : tensor<2xui8>) : tensor<2x!quant.uniform<u8:f32, 0.5>>

// CHECK-LABEL: func @constants
//       CHECK:   dense<[1, -56]> : tensor<2xi8>
//       CHECK:   dense_resource<blob> : tensor<2xi8>
//       CHECK:   dense_resource<blob> : tensor<2xi8>
func.func @constants() -> (tensor<2x!q>, tensor<2x!q>, tensor<2x!q>) {
  %0 = "tosa.const"() {values = dense<[1, 200]> : tensor<2xui8>} : () -> tensor<2x!q>
  %1 = "tosa.const"() {values = dense_resource<blob> : tensor<2xui8>} : () -> tensor<2x!q>
  %2 = arith.constant dense_resource<blob> : tensor<2x!q>
  return %0, %1, %2 : tensor<2x!q>, tensor<2x!q>, tensor<2x!q>
}

{-#
  dialect_resources: { builtin: { blob: "0x0100000001C8" } }
#-}

// -----

!u = !quant.uniform<u8:f32, 0.5:128>

func.func @refused(%x: tensor<4x!u>, %m: tensor<1xi32>, %zero: tensor<1xi8>) {
  // expected-error @below {{it would read unsigned storage as signed}}
  %0 = tosa.maximum %x, %x : (tensor<4x!u>, tensor<4x!u>) -> tensor<4x!u>
  // expected-error @below {{it would read unsigned storage as signed}}
  %1 = tosa.rescale %x, %m, %zero, %zero, %zero {scale32 = true, rounding_mode = "SINGLE_ROUND", per_channel = false, input_unsigned = false, output_unsigned = false}
      : (tensor<4x!u>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  // expected-error @below {{run -lower-quant-ops first}}
  %2 = quant.dcast %x : tensor<4x!u> to tensor<4xf32>
  // expected-error @below {{its meaning may depend on them}}
  %3 = tosa.custom %x {operator_name = "f", domain_name = "d", implementation_attrs = ""}
      : (tensor<4x!u>) -> tensor<4xf32>
  // expected-error @below {{its value is not given in the storage type}}
  %4 = arith.constant dense<"1"> : tensor<4x!u>
  return
}

// -----

// expected-error @below {{it has a type without integer storage}}
func.func private @calibrated(tensor<4x!quant.calibrated<f32<-1.0:1.0>>>)

// -----

!s = !quant.uniform<si8:f32, 0.5>

// expected-error @below {{the module is not valid on storage types}}
module {
  func.func @bounds_with_a_sign(%x: tensor<4x!s>) {
    // expected-error @below {{'tosa.clamp' op}}
    %0 = tosa.clamp %x {min_val = 0 : si8, max_val = 9 : si8} : (tensor<4x!s>) -> tensor<4x!s>
    return
  }
}
