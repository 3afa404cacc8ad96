#include "tuner/model/lapack_fit.h"

#include <math.h>

#include "tuner/workload/shapes.h"

// What `term` must cost for the sample's time, with the other terms as they are.
static double remainder_of(const struct sample *sample, struct cost cost, enum cost_term term) {
  const struct cost_units units = cost_units_of(&sample->call);
  cost.microseconds[term] = 0;
  return 1e6 * fmax(sample->cpu_seconds - cost_seconds(&cost, &units), 0) / units.of[term];
}

static double least_remainder(const struct sample *samples, int count, struct cost cost,
                              enum cost_term term) {
  double least = INFINITY;
  for (int i = 0; i < count; i++) least = fmin(least, remainder_of(&samples[i], cost, term));
  return least;
}

// The terms grow with the cube of the order, with its square, and with the order itself.
struct cost lapack_fit_cpu_cost(const struct lapack_samples *samples, double best_pace) {
  const struct sample *shorts = samples->short_runs;
  const struct sample *longs = samples->long_runs;
  int count = samples->short_count;
  enum cost_term square = shape_only_solves(&shorts->call) ? COST_B : COST_A;
  struct cost cost = {{0}};
  double *of = cost.microseconds;
  double short_pace = least_remainder(shorts, count, cost, COST_GFLOP);
  double long_pace = least_remainder(longs, samples->long_count, cost, COST_GFLOP);
  of[COST_GFLOP] = best_pace = fmin(best_pace, fmin(short_pace, long_pace));
  of[square] = least_remainder(shorts, count, cost, square);
  if (samples->long_count == 0) return cost;

  // Long runs that are quicker lower the square's cost, and those that are slower raise the cube's.
  of[square] = fmin(of[square], least_remainder(longs, samples->long_count, cost, square));
  double product = 1;
  for (int i = 0; i < samples->long_count; i++)
    product *= fmax(remainder_of(&longs[i], cost, COST_GFLOP), best_pace);
  of[COST_GFLOP] = fmin(pow(product, 1.0 / samples->long_count), short_pace);
  of[square] = fmin(of[square], least_remainder(shorts, count, cost, square));
  of[COST_K] = least_remainder(shorts, count, cost, COST_K);
  return cost;
}
