// tosa.scatter in C, on row-major arrays. Each of N, K, W and C is a macro
// where the MLIR type has a static size.

#include "kernel.h"

#include <string.h>

typedef MEMREF(ELEMENT, 3) Rows;
typedef MEMREF(int32_t, 2) Indices;

void _mlir_ciface_kernel(Rows *result, Rows *values, Indices *indices,
                         Rows *input) {
#ifndef C
  const int64_t N = values->sizes[0], K = values->sizes[1];
  const int64_t W = input->sizes[1], C = input->sizes[2];
#endif
  ELEMENT *restrict to = values->data;
  const ELEMENT *restrict from = input->data;
  const int32_t *restrict rows = indices->data;
  for (int64_t n = 0; n < N; ++n) {
    for (int64_t w = 0; w < W; ++w) {
      memcpy(to + (n * K + rows[n * W + w]) * C, from + (n * W + w) * C,
             C * sizeof(ELEMENT));
    }
  }
  *result = *values;
}
