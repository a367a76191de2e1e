// Rows of ROW_BYTES bytes, at COUNT indices into a table: gathered,
// with SCATTERS scattered, or with BAG summed in groups of that many. With
// AHEAD, the row that many indices on is prefetched.

#include "kernel.h"

#include <string.h>

typedef MEMREF(int8_t, 3) Table;
typedef MEMREF(float, 3) Sums;
typedef MEMREF(int32_t, 2) Indices;

#if BAG
void _mlir_ciface_kernel(Sums *result, Table *table, Indices *indices) {
  Sums out = {.sizes = {COUNT / BAG, 1, ROW_BYTES}};
  float *sums = ALLOCATE(out, COUNT / BAG * ROW_BYTES);
  for (int64_t bag = 0; bag < COUNT / BAG; ++bag) {
    float sum[ROW_BYTES] = {0};
    for (int64_t i = bag * BAG; i < (bag + 1) * BAG; ++i) {
      const int8_t *row = table->data + (int64_t)indices->data[i] * ROW_BYTES;
      for (int64_t j = 0; j < ROW_BYTES; ++j)
        sum[j] += row[j];
    }
    memcpy(sums + bag * ROW_BYTES, sum, sizeof sum);
  }
  *result = out;
}
#else
void _mlir_ciface_kernel(Table *result, Table *table, Indices *indices,
                         Table *updates) {
  const int32_t *ids = indices->data;
  int8_t *rows = table->data;
#if SCATTERS
  int8_t *packed = updates->data;
  *result = *table;
#else
  Table out = {.sizes = {1, COUNT, table->sizes[2]}};
  int8_t *packed = ALLOCATE(out, COUNT * ROW_BYTES);
  *result = out;
#endif
  for (int64_t i = 0; i < COUNT; ++i) {
    if (AHEAD && i + AHEAD < COUNT)
      for (int64_t j = 0; j < ROW_BYTES; j += 64)
        __builtin_prefetch(rows + (int64_t)ids[i + AHEAD] * ROW_BYTES + j,
                           SCATTERS);
    int8_t *row = rows + (int64_t)ids[i] * ROW_BYTES;
    if (SCATTERS)
      memcpy(row, packed + i * ROW_BYTES, ROW_BYTES);
    else
      memcpy(packed + i * ROW_BYTES, row, ROW_BYTES);
  }
}
#endif
