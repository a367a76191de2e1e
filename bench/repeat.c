// Calls a kernel many times, so that the cost of calling from Python vanishes.

#include <stdint.h>
#include <stdlib.h>

// A kernel that takes fewer arguments ignores the rest.
void _mlir_ciface_kernel(void **result, void *a, void *b, void *c);

// `result` starts with the pointer to free. The last result is kept to check.
void repeat(int64_t times, int allocates, void **result, void *a, void *b,
            void *c) {
  for (int64_t i = 0; i < times; ++i) {
    if (allocates)
      free(*result);
    _mlir_ciface_kernel(result, a, b, c);
  }
}

// Like `repeat`, with the data of `b` moved on by `bytes` for each call, and
// back after `batches` calls. `*batch` counts the calls.
void repeat_batches(int64_t times, int allocates, int64_t *batch, int batches,
                    int bytes, void **result, void *a, char **b, void *c) {
  for (int64_t i = 0; i < times; ++i) {
    b[1] = b[0] + (*batch)++ % batches * bytes;
    repeat(1, allocates, result, a, b, c);
  }
}
