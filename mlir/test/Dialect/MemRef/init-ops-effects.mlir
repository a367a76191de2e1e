// RUN: mlir-opt %s -test-side-effects -verify-diagnostics

func.func @effects(%m: memref<2xf32>, %other: memref<2xf32>, %x: f32) {
  // expected-remark @below {{found an instance of 'write' on op operand 2, on resource '<Default>'}}
  memref.from_elements %x, %x into %m : memref<2xf32>

  // expected-remark @below {{found an instance of 'write' on op operand 0, on resource '<Default>'}}
  // expected-remark @below {{found an instance of 'read' on op operand 0, on resource '<Default>'}}
  memref.generate %m {
  ^bb0(%i: index):
    // expected-remark @below {{found an instance of 'read'}}
    %v = memref.load %other[%i] : memref<2xf32>
    memref.yield %v : f32
  } : memref<2xf32>

  // expected-remark @below {{found an instance of 'write' on op operand 0, on resource '<Default>'}}
  // expected-remark @below {{found an instance of 'allocate' on resource '<Default>'}}
  // expected-remark @below {{found an instance of 'free' on resource '<Default>'}}
  // expected-remark @below {{found an instance of 'read' on resource '<Default>'}}
  // expected-remark @below {{found an instance of 'write' on resource '<Default>'}}
  memref.generate %m {
  ^bb0(%i: index):
    %v = func.call @unknown() : () -> f32
    memref.yield %v : f32
  } : memref<2xf32>
  return
}

func.func private @unknown() -> f32
