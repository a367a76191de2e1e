// tensor.from_elements in C: the list SQUARES with x added to each element or,
// with CONSTANT, to the first only.

#include "kernel.h"

#include <string.h>

typedef MEMREF(int32_t, 1) Vector;

static const int32_t squares[] = {SQUARES};
enum { count = sizeof squares / sizeof *squares };

void _mlir_ciface_kernel(Vector *result, Vector *seed) {
  const int32_t x = seed->data[0];
  Vector out = {.sizes = {count}, .strides = {1}};
  int32_t *to = ALLOCATE(out, count);
  if (CONSTANT) {
    memcpy(to, squares, sizeof squares);
    to[0] = x;
  } else {
    for (int i = 0; i < count; ++i)
      to[i] = x + squares[i];
  }
  *result = out;
}
