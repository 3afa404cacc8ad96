#include "tuner/workload/shapes.h"

#include <math.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/call/call_text.h"
#include "tuner/workload/workload.h"

const char *const shape_names[SHAPE_COUNT] = {"square", "rank-k", "tall", "wide", "long-k", "any"};

static int64_t draw_between(double low, double high, uint64_t *random) {
  return lround(low * pow(high / low, workload_random(random)));
}

static int64_t draw_size(uint64_t *random) {
  return draw_between(SHAPE_SMALLEST, SHAPE_LARGEST, random);
}

static void set_sizes(struct call *call, enum shape shape, int64_t larger, int64_t smaller) {
  bool all = shape == SHAPE_SQUARE;
  call->m = all || shape == SHAPE_RANK_K || shape == SHAPE_TALL ? larger : smaller;
  call->n = all || shape == SHAPE_RANK_K || shape == SHAPE_WIDE ? larger : smaller;
  call->k = all || shape == SHAPE_LONG_K ? larger : smaller;
}

static void draw_flags(struct call *call, uint64_t *random) {
  const char *transposes = call_is_hermitian(call) ? "NC" : "NT";
  if (!call_is_rank_update(call)) transposes = "NNTC";
  const char *const letters[ARGUMENT_M] = {"", "LR", "LU", transposes, transposes, "NU"};
  for (enum argument flag = ARGUMENT_SIDE; flag <= ARGUMENT_DIAG; flag++) {
    size_t pick = (size_t)(workload_random(random) * (double)strlen(letters[flag]));
    if (call_takes(call, flag)) call_set_flag(call, flag, letters[flag][pick]);
  }
}

struct call shape_draw(int routine, enum shape shape, uint64_t *random) {
  struct call call = call_of_routine(routine);
  draw_flags(&call, random);
  call.m = draw_size(random);
  call.n = draw_size(random);
  call.k = draw_size(random);
  if (shape != SHAPE_ANY) set_sizes(&call, shape, max64(call.m, call.n), min64(call.m, call.n));
  call_complete_sizes(&call);
  if (!call_is_triangular(&call)) call.beta.real = workload_random(random) < 0.7;
  bool padded = workload_random(random) < 0.3;
  call_set_leading_dimensions(&call, padded ? (int64_t)(256 * workload_random(random)) : 0);
  return call;
}

void shape_resize(struct call *call, int64_t m, int64_t n, int64_t k, int64_t padding) {
  call->m = m;
  call->n = n;
  call->k = k;
  call_complete_sizes(call);
  call_set_leading_dimensions(call, padding);
}

// A quarter of the calls are skinny, and two in five are large in two or three sizes.
static void draw_resident_sizes(int64_t sizes[3], uint64_t *random) {
  double kind = workload_random(random);
  int odd_one = (int)(3 * workload_random(random));
  for (int i = 0; i < 3; i++) {
    if (kind < 0.25) {
      sizes[i] = i == odd_one ? draw_between(8192, 4e6, random) : draw_between(4, 128, random);
    } else if (kind < 0.4) {
      sizes[i] = i == 2 ? draw_between(16, 1024, random) : draw_between(1024, 8192, random);
    } else {
      sizes[i] = kind < 0.65 ? draw_between(kind < 0.5 ? 1280 : 384, 4096, random)
                             : draw_between(8, 8192, random);
    }
  }
}

struct call shape_draw_resident(int routine, uint64_t *random) {
  struct call call = shape_draw(routine, SHAPE_ANY, random);
  int64_t sizes[3];
  draw_resident_sizes(sizes, random);
  double layout = workload_random(random);
  for (int i = 0; i < 3 && layout < 0.55; i++)
    sizes[i] = round_up(sizes[i], sizes[i] > 384 ? 128 : 16);
  shape_resize(&call, sizes[0], sizes[1], sizes[2], 0);
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT && layout > 0.55; operand++) {
    int64_t *ld = &call.operands[operand].ld;
    *ld = layout < 0.7 ? round_up(*ld, 8) : layout < 0.85 ? *ld | 1 : *ld;
  }
  return call;
}

struct call shape_of_size(int routine, enum shape shape, int64_t larger) {
  struct call call = call_of_routine(routine);
  set_sizes(&call, shape, larger, max64(1, larger / 16));
  call_complete_sizes(&call);
  if (!call_is_triangular(&call)) call.beta.real = 1;
  call_set_leading_dimensions(&call, 0);
  return call;
}

struct call shape_of_volume(int routine, int64_t volume, bool is_odd) {
  enum { NARROW = 8, WIDE_BAND = 256 };
  struct call call = call_of_routine(routine);
  call.n = call_level(&call) == LEVEL_1 ? volume : square_root_down(volume);
  call.m = call.n;
  if (call_storage(&call, OPERAND_A) == STORAGE_BAND) {
    call.k = is_odd ? NARROW : min64(WIDE_BAND, call.n / 4 * 2);
    call.kl = call.ku = call_takes(&call, ARGUMENT_KL) ? call.k / 2 : 0;
    call.m = call.n = volume / (call.k + 1);
  } else if (is_odd && call_takes(&call, ARGUMENT_M)) {
    call.n = NARROW;
    call.m = volume / NARROW;
  }
  call_complete_sizes(&call);
  call_set_leading_dimensions(&call, 0);
  if (is_odd && call.uplo) call.uplo = PART_UPPER;
  if (is_odd && call_takes(&call, ARGUMENT_TRANSA)) call.transa = TRANSPOSE_PLAIN;
  if (is_odd) call.operands[OPERAND_B].ld = 2;
  call.alpha.real = -1;  // A library may skip a factor of 1.
  if (call_takes(&call, ARGUMENT_BETA)) call.beta.real = 1;
  return call;
}

bool shape_has_right_sides(const struct call *call) {
  return call_takes(call, ARGUMENT_K) && call_storage(call, OPERAND_B) &&
         call_block(call, OPERAND_B).part == PART_FULL;
}

bool shape_only_solves(const struct call *call) {
  return shape_has_right_sides(call) && call_family(call)->takes_factors;
}

struct call shape_of_lapack(int routine, int64_t order, bool is_lighter) {
  struct call call = call_of_routine(routine);
  call.m = call.n = order;
  call.k = is_lighter && shape_has_right_sides(&call) ? divide_up(order, 8) : order;
  for (int slot = 0; slot < INTEGER_SLOTS; slot++)
    call.lapack.integers[slot] = call_usual_integer(&call, slot);
  if (!is_lighter) call_set_heavy_flags(&call);
  if (is_lighter && call.uplo) call.uplo = PART_UPPER;
  call_set_leading_dimensions(&call, 0);
  return call;
}

int routine_in_turn(int position) {
  for (int routine = 0;; routine = (routine + 1) % STANDARD_LEVEL_3_END) {
    if (routine_name(routine) && position-- == 0) return routine;
  }
}
