// The C interface that MLIR gives a function with `llvm.emit_c_interface`.

#ifndef BENCH_KERNEL_H
#define BENCH_KERNEL_H

#include <stdint.h>

#define MEMREF(ELEMENT, RANK)                                                  \
  struct {                                                                     \
    ELEMENT *allocated, *data;                                                 \
    int64_t offset, sizes[RANK], strides[RANK];                                \
  }

#endif // BENCH_KERNEL_H
