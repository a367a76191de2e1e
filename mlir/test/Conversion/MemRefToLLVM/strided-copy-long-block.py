# RUN: %PYTHON %s | mlir-opt -finalize-memref-to-llvm | FileCheck %s

# Only a copy near the end of a long block splits it.

# CHECK-LABEL: func @long_block
# CHECK: llvm.call @__mlir_memref_copy_
# CHECK-NOT: llvm.call
# CHECK: llvm.load

STRIDED = "memref<4xf32, strided<[2]>>"
COPY = f"  memref.copy %a, %b : {STRIDED} to memref<4xf32>"

print(f"func.func @long_block(%a: {STRIDED}, %b: memref<4xf32>) {{")
print(COPY)
for number in range(1000):
    print(f"  arith.constant {number} : i32")
print(COPY)
print("  return\n}")
