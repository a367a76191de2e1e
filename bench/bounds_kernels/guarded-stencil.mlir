// The sum of the two neighbours in a row. In an inner tile, both always exist.
func.func @kernel(%in: memref<?x?xf32>, %out: memref<?x?xf32>) -> memref<?x?xf32> attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  %rows = memref.dim %in, %c0 : memref<?x?xf32>
  %width = memref.dim %in, %c1 : memref<?x?xf32>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %start = %c0 to %width step %c64 {
      %whole = arith.addi %start, %c64 : index
      %end = arith.minsi %whole, %width : index
      %not_first = arith.cmpi ne, %start, %c0 : index
      %not_last = arith.cmpi ne, %end, %width : index
      %inner = arith.andi %not_first, %not_last : i1
      scf.if %inner {
        scf.for %j = %start to %end step %c1 {
          %left_at = arith.subi %j, %c1 : index
          %has_left = arith.cmpi sge, %left_at, %c0 : index
          %left = scf.if %has_left -> f32 {
            %x = memref.load %in[%i, %left_at] : memref<?x?xf32>
            scf.yield %x : f32
          } else {
            scf.yield %zero : f32
          }
          %right_at = arith.addi %j, %c1 : index
          %has_right = arith.cmpi slt, %right_at, %width : index
          %right = scf.if %has_right -> f32 {
            %x = memref.load %in[%i, %right_at] : memref<?x?xf32>
            scf.yield %x : f32
          } else {
            scf.yield %zero : f32
          }
          %sum = arith.addf %left, %right : f32
          memref.store %sum, %out[%i, %j] : memref<?x?xf32>
        }
      } else {
        scf.for %j = %start to %end step %c1 {
          %left_at = arith.subi %j, %c1 : index
          %has_left = arith.cmpi sge, %left_at, %c0 : index
          %left = scf.if %has_left -> f32 {
            %x = memref.load %in[%i, %left_at] : memref<?x?xf32>
            scf.yield %x : f32
          } else {
            scf.yield %zero : f32
          }
          %right_at = arith.addi %j, %c1 : index
          %has_right = arith.cmpi slt, %right_at, %width : index
          %right = scf.if %has_right -> f32 {
            %x = memref.load %in[%i, %right_at] : memref<?x?xf32>
            scf.yield %x : f32
          } else {
            scf.yield %zero : f32
          }
          %sum = arith.addf %left, %right : f32
          memref.store %sum, %out[%i, %j] : memref<?x?xf32>
        }
      }
    }
  }
  return %out : memref<?x?xf32>
}
