// Five taps along each row, which is padded with zeros. Only the last tiles reach the padding.
func.func @kernel(%in: memref<?x?xf32>, %taps: memref<5xf32>, %out: memref<?x?xf32>) -> memref<?x?xf32> attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c16 = arith.constant 16 : index
  %c20 = arith.constant 20 : index
  %zero = arith.constant 0.0 : f32
  %zeros = arith.constant dense<0.0> : vector<16xf32>
  %rows = memref.dim %in, %c0 : memref<?x?xf32>
  %width = memref.dim %in, %c1 : memref<?x?xf32>
  %out_width = memref.dim %out, %c1 : memref<?x?xf32>
  %same = arith.cmpi eq, %width, %out_width : index
  cf.assert %same, "the widths differ"
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %width step %c16 {
      %end = arith.addi %j, %c20 : index
      %inside = arith.cmpi sle, %end, %width : index
      scf.if %inside {
        %sum = scf.for %k = %c0 to %c5 step %c1 iter_args(%partial = %zeros) -> vector<16xf32> {
          %from = arith.addi %j, %k : index
          %x = vector.transfer_read %in[%i, %from], %zero : memref<?x?xf32>, vector<16xf32>
          %tap = memref.load %taps[%k] : memref<5xf32>
          %w = vector.broadcast %tap : f32 to vector<16xf32>
          %next = vector.fma %x, %w, %partial : vector<16xf32>
          scf.yield %next : vector<16xf32>
        }
        vector.transfer_write %sum, %out[%i, %j] : vector<16xf32>, memref<?x?xf32>
      } else {
        %sum = scf.for %k = %c0 to %c5 step %c1 iter_args(%partial = %zeros) -> vector<16xf32> {
          %from = arith.addi %j, %k : index
          %x = vector.transfer_read %in[%i, %from], %zero : memref<?x?xf32>, vector<16xf32>
          %tap = memref.load %taps[%k] : memref<5xf32>
          %w = vector.broadcast %tap : f32 to vector<16xf32>
          %next = vector.fma %x, %w, %partial : vector<16xf32>
          scf.yield %next : vector<16xf32>
        }
        vector.transfer_write %sum, %out[%i, %j] : vector<16xf32>, memref<?x?xf32>
      }
    }
  }
  return %out : memref<?x?xf32>
}
