// tensor.pad in C: a border of BORDER elements around a row-major matrix. ROWS
// and COLUMNS are macros where the MLIR type has static sizes. It writes each
// element once.

#include "kernel.h"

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
  Matrix out = {.sizes = {height, width}, .strides = {width, 1}};
  float *data = ALLOCATE(out, height * width);
  const float *from = source->data;
  float *to = fill(data, BORDER * width);
  for (int64_t row = 0; row < ROWS; ++row) {
    to = fill(to, BORDER);
    memcpy(to, from + row * COLUMNS, COLUMNS * sizeof(float));
    to = fill(to + COLUMNS, BORDER);
  }
  fill(to, BORDER * width);
  *result = out;
}
