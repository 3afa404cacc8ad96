// Seeded random calls.
#ifndef TUNER_WORKLOAD_SHAPES_H_
#define TUNER_WORKLOAD_SHAPES_H_

#include "src/call/call.h"

enum { SHAPE_SMALLEST = 16, SHAPE_LARGEST = 8192 };

enum shape {
  SHAPE_SQUARE,
  SHAPE_RANK_K,  // m and n alike, k smaller
  SHAPE_TALL,    // m larger than the others
  SHAPE_WIDE,    // n larger than the others
  SHAPE_LONG_K,  // k larger than the others
  SHAPE_ANY,     // independent sizes
  SHAPE_COUNT
};

extern const char *const shape_names[SHAPE_COUNT];

// Log-uniform sizes, any flags, beta of 0 or 1, and at times padded leading dimensions.
struct call shape_draw(int routine, enum shape shape, uint64_t *random);

// A call as it might lie on the device: a tile with round sizes, or a program's own arrays. Sizes
// go from a few elements to millions.
struct call shape_draw_resident(int routine, uint64_t *random);

// Sets the sizes that the routine takes, and the tightest leading dimensions plus `padding`.
void shape_resize(struct call *call, int64_t m, int64_t n, int64_t k, int64_t padding);

// A plain call of that shape, in which the smaller sizes are 1/16 of the larger.
struct call shape_of_size(int routine, enum shape shape, int64_t larger);

// A call of level 1 or 2 with about this call_volume. An odd one has the other flags, a strided
// vector, and a narrow matrix or band.
struct call shape_of_volume(int routine, int64_t volume, bool is_odd);

// The level-3 routine at `position`, counting round and round the standard 30.
int routine_in_turn(int position);

// Whether a call of LAPACK has a B that is no triangle.
bool shape_has_right_sides(const struct call *call);

// Whether all its work is on those, so that its time falls with their number.
bool shape_only_solves(const struct call *call);

// A square problem for LAPACK. The lighter kind has no eigenvectors, or an eighth of the right-hand
// sides, and the other triangle.
struct call shape_of_lapack(int routine, int64_t order, bool is_lighter);

#endif  // TUNER_WORKLOAD_SHAPES_H_
