// tensor.pad in C: a border of BORDER elements around a row-major matrix. ROWS
// and COLUMNS are macros where the MLIR type has static sizes. It writes each
// element once.

#include "kernel.h"

#include <stdlib.h>
#include <string.h>

typedef MEMREF(float, 2) Matrix;

static float *fill(float *to, int64_t count) {
  for (int64_t i = 0; i < count; ++i)
    to[i] = 1.5f;
  return to + count;
}

void _mlir_ciface_kernel(Matrix *result, Matrix *source) {
#ifndef ROWS
  const int64_t ROWS = source->sizes[0], COLUMNS = source->sizes[1];
#endif
  const int64_t height = ROWS + 2 * BORDER, width = COLUMNS + 2 * BORDER;
  // Aligned as bufferization aligns its allocations.
  float *allocated = malloc(height * width * sizeof(float) + 64);
  float *data = (float *)(((uintptr_t)allocated + 63) & -(uintptr_t)64);
  const float *from = source->data;
  float *to = fill(data, BORDER * width);
  for (int64_t row = 0; row < ROWS; ++row) {
    to = fill(to, BORDER);
    memcpy(to, from + row * COLUMNS, COLUMNS * sizeof(float));
    to = fill(to + COLUMNS, BORDER);
  }
  fill(to, BORDER * width);
  *result = (Matrix){allocated, data, 0, {height, width}, {width, 1}};
}
