// Small helpers. The library does not link libm.
#ifndef SRC_BASE_ARITHMETIC_H_
#define SRC_BASE_ARITHMETIC_H_

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define KIB ((int64_t)1 << 10)
#define MIB ((int64_t)1 << 20)
#define GIB ((int64_t)1 << 30)

static inline int64_t min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline double min_real(double a, double b) { return a < b ? a : b; }
static inline double max_real(double a, double b) { return a > b ? a : b; }  // fmax needs libm.

// `high` wins where the bounds cross.
static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
  return min64(max64(value, low), high);
}

static inline int64_t divide_up(int64_t value, int64_t divisor) {
  return (value + divisor - 1) / divisor;
}

static inline int64_t round_up(int64_t value, int64_t step) {
  return divide_up(value, step) * step;
}

// The largest integer whose square does not exceed `value`.
static inline int64_t square_root_down(int64_t value) {
  if (value <= 0) return 0;
  int64_t root = 0;
  int64_t highest_bit = min64((63 - __builtin_clzll((uint64_t)value)) / 2, 30);
  for (int64_t bit = (int64_t)1 << highest_bit; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return root;
}

#endif  // SRC_BASE_ARITHMETIC_H_
