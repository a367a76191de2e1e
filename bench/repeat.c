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
