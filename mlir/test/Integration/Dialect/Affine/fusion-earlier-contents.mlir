// RUN: mlir-opt %s -affine-loop-fusion -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefix=IR

!m = memref<4x4xi32>

// The first row of %partial keeps what the caller has put there.
func.func @border(%in: !m, %partial: !m, %out: !m) {
  affine.for %i = 1 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %in[%i, %j] : !m
      affine.store %x, %partial[%i, %j] : !m
    }
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 4 {
      %x = affine.load %partial[%j, %i] : !m
      affine.store %x, %out[%i, %j] : !m
    }
  }
  return
}

// All that is read was written, so the buffer is private.
// IR-LABEL: func @flattened
//       IR:   memref.alloc()
func.func @flattened(%value: i32, %flat: memref<50176xi32>, %out: memref<?xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 14 {
      affine.for %k = 0 to 14 {
        affine.for %l = 0 to 32 {
          affine.store %value, %flat[%i * 6272 + %j * 448 + %k * 32 + %l] : memref<50176xi32>
        }
      }
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 14 {
      affine.for %k = 0 to 14 {
        affine.for %l = 0 to 32 {
          %x = affine.load %flat[%i * 6272 + %j * 448 + %k * 32 + %l] : memref<50176xi32>
          affine.store %x, %out[%i] : memref<?xi32>
        }
      }
    }
  }
  return
}

memref.global @in : !m = dense<7>
memref.global @partial : !m = dense<1234>

func.func @main() {
  %in = memref.get_global @in : !m
  %partial = memref.get_global @partial : !m
  %out = memref.alloca() : !m
  call @border(%in, %partial, %out) : (!m, !m, !m) -> ()
  %kept = affine.load %out[2, 0] : !m
  // CHECK: 1234
  vector.print %kept : i32
  %written = affine.load %out[2, 1] : !m
  // CHECK-NEXT: 7
  vector.print %written : i32
  return
}

// IR-LABEL: func @filled_in_earlier_block
//   IR-NOT:   memref<1xi32>
//       IR:   return
func.func @filled_in_earlier_block(%x: i32, %out: memref<8xi32>) {
  %buffer = memref.alloca() : memref<8xi32>
  affine.store %x, %buffer[7] : memref<8xi32>
  cf.br ^next
^next:
  affine.for %i = 0 to 4 {
    affine.store %x, %buffer[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 4 {
    %a = affine.load %buffer[%i] : memref<8xi32>
    %b = affine.load %buffer[%i + 4] : memref<8xi32>
    %sum = arith.addi %a, %b : i32
    affine.store %sum, %out[%i] : memref<8xi32>
  }
  return
}
