// A decode step in C: one row for each head goes into the cache, STEPS times.
//
// With GLOBAL, the cache is in this file, and the step returns the rows that it
// reads back. With FEEDS_BACK, it is an argument, each step writes the result
// of the last at the next position, and the last result is returned. Otherwise
// the cache is returned; it has PARTS parts, each of which gets the rows.

#include "kernel.h"

#include <string.h>

enum { Heads = 8, Width = 128 };

typedef MEMREF(float, 3) Rows;
typedef MEMREF(int32_t, 2) Positions;

static inline float *row(float *cache, int64_t head, int64_t position) {
  return cache + (head * LENGTH + position) * Width;
}

static inline void scatter(float *cache, const int32_t *at, int64_t step,
                           const float *rows) {
  for (int64_t h = 0; h < Heads; ++h)
    memcpy(row(cache, h, at[h] + step), rows + h * Width, sizeof(float[Width]));
}

#if GLOBAL
static _Alignas(64) float cache[Heads * LENGTH * Width];

void _mlir_ciface_kernel(Rows *result, Positions *at, Rows *keys) {
  Rows out = {.sizes = {Heads, 1, Width}};
  float *rows = ALLOCATE(out, Heads * Width);
  scatter(cache, at->data, 0, keys->data);
  for (int64_t h = 0; h < Heads; ++h)
    memcpy(rows + h * Width, row(cache, h, at->data[h]), sizeof(float[Width]));
  *result = out;
}
#elif FEEDS_BACK
void _mlir_ciface_kernel(Rows *result, Rows *cache, Positions *at, Rows *keys) {
  Rows out = {.sizes = {Heads, 1, Width}};
  float *rows = ALLOCATE(out, Heads * Width);
  memcpy(rows, keys->data, sizeof(float[Heads][Width]));
  for (int64_t step = 0; step < STEPS; ++step) {
    scatter(cache->data, at->data, step, rows);
    for (int64_t h = 0; h < Heads; ++h) {
      const float *stored = row(cache->data, h, at->data[h] + step);
      for (int64_t i = 0; i < Width; ++i)
        rows[h * Width + i] = stored[i] + keys->data[h * Width + i];
    }
  }
  *result = out;
}
#else
void _mlir_ciface_kernel(Rows *result, Rows *cache, Positions *at, Rows *keys) {
  for (int64_t step = 0; step < STEPS; ++step)
    for (int64_t part = 0; part < PARTS; ++part)
      scatter(row(cache->data, part * Heads, 0), at->data, 0, keys->data);
  *result = *cache;
}
#endif
