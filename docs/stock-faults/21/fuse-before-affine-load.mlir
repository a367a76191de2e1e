// Run: mlir-opt --affine-loop-fusion THIS_FILE
// The first loop gets a private buffer, so the last load does not give 3.
func.func @main() {
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  %last = affine.load %t[3] : memref<4xi32>
  vector.print %last : i32
  return
}
