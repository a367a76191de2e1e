# RUN: %PYTHON %s | mlir-opt -finalize-memref-to-llvm | FileCheck %s

# Only the copies near the end of a long block split it.

# CHECK-LABEL: func @long_block
# CHECK-COUNT-400: llvm.call @__mlir_memref_copy_
# CHECK: llvm.load
# CHECK-NOT: llvm.call

STRIDED = "memref<4xf32, strided<[2]>>"

print(f"func.func @long_block(%a: {STRIDED}, %b: memref<4xf32>) {{")
for _ in range(1000):
    print(f"  memref.copy %a, %b : {STRIDED} to memref<4xf32>")
print("  return\n}")
