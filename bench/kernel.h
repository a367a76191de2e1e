// The C interface that MLIR gives a function with `llvm.emit_c_interface`.

#ifndef BENCH_KERNEL_H
#define BENCH_KERNEL_H

#include <stdint.h>
#include <stdlib.h>

#define MEMREF(ELEMENT, RANK)                                                  \
  struct {                                                                     \
    ELEMENT *allocated, *data;                                                 \
    int64_t offset, sizes[RANK], strides[RANK];                                \
  }

// Allocates the elements of `DESCRIPTOR`, aligned as bufferization aligns them.
#define ALLOCATE(DESCRIPTOR, COUNT)                                            \
  ((DESCRIPTOR).allocated = malloc((COUNT) * sizeof *(DESCRIPTOR).data + 64),  \
   (DESCRIPTOR).data =                                                         \
       (void *)(((uintptr_t)(DESCRIPTOR).allocated + 63) & -(uintptr_t)64))

#endif // BENCH_KERNEL_H
