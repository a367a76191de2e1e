// tensor.generate in C: element (i, j) of a square is i * x + j. The square is
// new or, with INTO_SLICE, all but the border of a given matrix. SIZE is a
// macro where the MLIR type has static sizes.

#include "kernel.h"

typedef MEMREF(int32_t, 1) Vector;
typedef MEMREF(int32_t, 2) Matrix;

void _mlir_ciface_kernel(Matrix *result, Vector *seed, Matrix *whole) {
  const int32_t x = seed->data[0];
#ifndef SIZE
  const int64_t SIZE = seed->data[1];
#endif
  const int64_t width = SIZE + 2 * INTO_SLICE;
  Matrix out = {.sizes = {width, width}, .strides = {width, 1}};
  int32_t *to =
      INTO_SLICE ? (out = *whole).data + width + 1 : ALLOCATE(out, SIZE * SIZE);
  for (int64_t i = 0; i < SIZE; ++i)
    for (int64_t j = 0; j < SIZE; ++j)
      to[i * width + j] = (int32_t)i * x + (int32_t)j;
  *result = out;
}
