#include "src/profile/cost.h"

#include "src/base/arithmetic.h"

const char *const cost_term_names[COST_TERM_COUNT] = {"call", "gflop", "a_mb", "b_mb",
                                                      "c_mb", "k1000", "ramp"};

// The CPU first reduces a long matrix to a square. That is level 3, and takes this share of the
// time that so much work takes in the square's own problem.
static const double pace_of_reduction = 0.25;

struct cost_units cost_units_of(const struct call *call) {
  double a = call_bytes(call, OPERAND_A);
  double b = call_is_triangular(call) ? 0 : call_bytes(call, OPERAND_B);
  double c = call_bytes(call, OPERAND_C);
  int64_t steps = call_family(call) ? min64(call->m, call->n) : call->k;
  int64_t bytes = a + b + c < 1e18 ? (int64_t)(a + b + c) : (int64_t)1e18;
  return (struct cost_units){{[COST_CALL] = 1,
                              [COST_GFLOP] = 1e-9 * call_flops(call),
                              [COST_A] = 1e-6 * a,
                              [COST_B] = 1e-6 * b,
                              [COST_C] = 1e-6 * c,
                              [COST_K] = 1e-3 * (double)steps,
                              [COST_RAMP] = 1e-3 * (double)square_root_down(bytes)}};
}

struct cost_units cost_units_for_cpu(const struct call *call, struct cost_units units) {
  const struct family *family = call_family(call);
  if (!family || !family->tuning.waits_for_memory || call->m == call->n) return units;
  struct call square = *call;
  square.m = square.n = min64(call->m, call->n);
  const struct cost_units of_square = cost_units_of(&square);
  for (int i = 0; i < COST_TERM_COUNT; i++)
    units.of[i] = of_square.of[i] + pace_of_reduction * (units.of[i] - of_square.of[i]);
  return units;
}

double cost_seconds(const struct cost *cost, const struct cost_units *units) {
  double microseconds = 0;
  for (int i = 0; i < COST_TERM_COUNT; i++) microseconds += cost->microseconds[i] * units->of[i];
  return 1e-6 * microseconds;
}
