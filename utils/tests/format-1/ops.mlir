module {
  func.func @f(%arg0: memref<?x2xf32>, %arg1: memref<2xf32>, %arg2: f32) -> f32 {
    memref.generate %arg0 {
    ^bb0(%arg3: index, %arg4: index):
      memref.yield %arg2 : f32
    } {note = 1 : i64} : memref<?x2xf32>
    memref.from_elements %arg2, %arg2 into %arg1 {note = 2 : i64} : memref<2xf32>
    %0 = scf.execute_region -> f32 no_inline {
      scf.yield %arg2 : f32
    } {note = 3 : i64}
    %1 = scf.execute_region -> f32 {
      scf.yield %0 : f32
    }
    return %1 : f32
  }
}

