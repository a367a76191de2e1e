// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @too_few_elements(%a: f32, %m: memref<2xf32>) {
  // expected-error @below {{expected one operand per element of 'memref<2xf32>', but got 1}}
  memref.from_elements %a into %m : memref<2xf32>
  return
}

// -----

func.func @count_overflows(%m: memref<4294967296x4294967296xf32>) {
  // expected-error @below {{expected one operand per element}}
  memref.from_elements into %m : memref<4294967296x4294967296xf32>
  return
}

// -----

func.func @dynamic_shape(%a: f32, %m: memref<?xf32>) {
  // expected-error @below {{must be statically shaped memref}}
  memref.from_elements %a into %m : memref<?xf32>
  return
}

// -----

func.func @element_type(%a: f32, %b: f64, %m: memref<2xf32>) {
  // expected-error @below {{expected element #1 to have type 'f32', but got 'f64'}}
  "memref.from_elements"(%a, %b, %m) : (f32, f64, memref<2xf32>) -> ()
  return
}

// -----

func.func @unranked(%a: f32, %m: memref<*xf32>) {
  // expected-error @below {{must be memref of any type values}}
  "memref.generate"(%m) ({
    memref.yield %a : f32
  }) : (memref<*xf32>) -> ()
  return
}

// -----

func.func @argument_count(%a: f32, %m: memref<2x2xf32>) {
  // expected-error @below {{expected one body argument per dimension of 'memref<2x2xf32>', but got 1}}
  memref.generate %m {
  ^bb0(%i: index):
    memref.yield %a : f32
  } : memref<2x2xf32>
  return
}

// -----

func.func @argument_type(%a: f32, %m: memref<2xf32>) {
  // expected-error @below {{expected the body arguments to have type 'index'}}
  memref.generate %m {
  ^bb0(%i: i64):
    memref.yield %a : f32
  } : memref<2xf32>
  return
}

// -----

func.func @terminator(%m: memref<f32>) {
  // expected-error @below {{expected the body to end in 'memref.yield'}}
  memref.generate %m {
    llvm.unreachable
  } : memref<f32>
  return
}

// -----

func.func @yield_type(%a: f64, %m: memref<f32>) {
  memref.generate %m {
    // expected-error @below {{expected an element of type 'f32', but got 'f64'}}
    memref.yield %a : f64
  } : memref<f32>
  return
}

// -----

func.func @yield_parent(%a: f32) {
  // expected-error @below {{expects parent op 'memref.generate'}}
  memref.yield %a : f32
}
