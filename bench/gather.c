// tensor.gather or, with SCATTERS, tensor.scatter in C, on the rows of a table
// or, with BY_ELEMENT, on its elements. COUNT and COLUMNS are macros where the
// MLIR types have static sizes.

#include "kernel.h"

#include <string.h>

typedef MEMREF(float, 2) Table;
typedef MEMREF(int32_t, 2) Indices;
typedef MEMREF(float, 2 - BY_ELEMENT) Packed;

void _mlir_ciface_kernel(void *result, Table *table, Indices *indices,
                         Packed *updates) {
#ifndef COUNT
  const int64_t COUNT = indices->sizes[0], COLUMNS = table->sizes[1];
#endif
  const int64_t width = BY_ELEMENT ? 1 : COLUMNS;
  const int32_t *ids = indices->data;
  float *rows = table->data;
#if SCATTERS
  float *packed = updates->data;
  *(Table *)result = *table;
#else
  Packed out = {.sizes = {COUNT}};
  float *packed = ALLOCATE(out, COUNT * width);
  out.sizes[1 - BY_ELEMENT] = BY_ELEMENT ? COUNT : COLUMNS;
  *(Packed *)result = out;
#endif
  for (int64_t i = 0; i < COUNT; ++i) {
    float *slot = BY_ELEMENT ? rows + ids[2 * i] * COLUMNS + ids[2 * i + 1]
                             : rows + ids[i] * COLUMNS;
    if (SCATTERS)
      memcpy(slot, packed + i * width, width * sizeof(float));
    else
      memcpy(packed + i * width, slot, width * sizeof(float));
  }
}
