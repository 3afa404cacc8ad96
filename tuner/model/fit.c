#include "tuner/model/fit.h"

#include <math.h>
#include <stdlib.h>

#include "tuner/workload/workload.h"

enum { TERMS = COST_TERM_COUNT, FEWEST_SAMPLES = 3, PASSES = 4 };

// All the relatives' samples together count as this many of the routine's own.
static const double relatives_worth = 4;
// A long sample counts as this many, for its relatives too.
static const double long_sample_worth = 20;
// Errors beyond this, in log time, count less than their square.
static const double outlier_error = 0.25;
// Calls somewhat smaller than the smallest that the GPU won may be won too.
static const double min_size_allowance = 0.8;

struct observation {
  struct cost_units units;
  double seconds, weight;
};

// The least-squares problem, as x' gram x - 2 moment' x.
struct normal_equations {
  double gram[TERMS][TERMS], moment[TERMS];
};

// Solves with only the terms in `subset`. False if they are dependent or one comes out negative.
static bool solve_subset(const struct normal_equations *equations, unsigned subset, double *x) {
  struct normal_equations work = *equations;
  for (int pivot = 0; pivot < TERMS; pivot++) {
    if (!(subset >> pivot & 1)) continue;
    if (!(work.gram[pivot][pivot] > 1e-9 * equations->gram[pivot][pivot])) return false;
    for (int row = 0; row < TERMS; row++) {
      if (row == pivot) continue;
      double factor = work.gram[row][pivot] / work.gram[pivot][pivot];
      for (int j = 0; j < TERMS; j++) work.gram[row][j] -= factor * work.gram[pivot][j];
      work.moment[row] -= factor * work.moment[pivot];
    }
  }
  for (int i = 0; i < TERMS; i++) {
    x[i] = subset >> i & 1 ? work.moment[i] / work.gram[i][i] : 0;
    if (x[i] < 0) return false;
  }
  return true;
}

// No cost may be negative. With so few terms, trying every subset is exact and fast.
static struct cost solve_non_negative(const struct normal_equations *equations) {
  struct cost best = {{0}};
  double most_explained = 0;
  for (unsigned subset = 1; subset < 1U << TERMS; subset++) {
    struct cost cost;
    if (!solve_subset(equations, subset, cost.microseconds)) continue;
    double explained = 0;
    for (int i = 0; i < TERMS; i++) explained += cost.microseconds[i] * equations->moment[i];
    if (explained <= most_explained) continue;
    most_explained = explained;
    best = cost;
  }
  return best;
}

// Minimises the error in log time, by linearising it around the previous pass's prediction.
static struct cost fit_cost(const struct observation *observations, int count) {
  struct cost cost = {{0}};
  for (int pass = 0; pass < PASSES; pass++) {
    struct normal_equations equations = {0};
    for (const struct observation *seen = observations; seen < observations + count; seen++) {
      double ratio =
          pass ? fmin(fmax(cost_seconds(&cost, &seen->units) / seen->seconds, 0.4), 2.5) : 1;
      double weight = seen->weight / hypot(1, log(ratio) / outlier_error);
      double scale = 1e-6 / (ratio * seen->seconds);
      for (int i = 0; i < TERMS; i++) {
        double weighted = weight * scale * seen->units.of[i];
        equations.moment[i] += weighted * (1 - log(ratio));
        for (int j = 0; j < TERMS; j++)
          equations.gram[i][j] += weighted * scale * seen->units.of[j];
      }
    }
    cost = solve_non_negative(&equations);
  }
  return cost;
}

// Relatives move data alike and use the same arithmetic units: dsyrk, zsyrk and zherk, for example.
static bool are_related(const struct call *a, const struct call *b) {
  return precision_is_double(a->precision) == precision_is_double(b->precision) &&
         call_has_side(a) == call_has_side(b) && call_is_rank_update(a) == call_is_rank_update(b) &&
         call_is_rank_2k(a) == call_is_rank_2k(b) &&
         (a->operation == b->operation || !(call_is_triangular(a) || call_is_triangular(b)));
}

static double size_of(const struct call *call) {
  return cbrt((double)call->m * (double)call->n * (double)call->k);
}

static int64_t fit_min_size(int routine, const struct sample *samples, int count) {
  double smallest_won = INFINITY;
  double largest = 0;
  for (const struct sample *sample = samples; sample < samples + count; sample++) {
    if (call_routine(&sample->call) != routine) continue;
    largest = fmax(largest, size_of(&sample->call));
    if (sample->gpu_seconds < sample->cpu_seconds) {
      smallest_won = fmin(smallest_won, size_of(&sample->call));
    }
  }
  return lround(fmin(min_size_allowance * smallest_won, largest));
}

struct routine_costs fit_routine(int routine, const struct sample *samples, int count) {
  struct call model = call_of_routine(routine);
  int own = 0;
  int relatives = 0;
  for (int i = 0; i < count; i++) {
    own += call_routine(&samples[i].call) == routine;
    relatives += call_routine(&samples[i].call) != routine && are_related(&model, &samples[i].call);
  }
  if (own < FEWEST_SAMPLES) return (struct routine_costs){.listed = false};
  struct observation *observations = workload_allocate(own + relatives, sizeof *observations);
  struct routine_costs costs = {true, true, fit_min_size(routine, samples, count)};
  for (int on_gpu = 0; on_gpu < 2; on_gpu++) {
    int used = 0;
    for (const struct sample *sample = samples; sample < samples + count; sample++) {
      if (!are_related(&model, &sample->call)) continue;
      double weight =
          call_routine(&sample->call) == routine ? 1 : fmin(0.5, relatives_worth / relatives);
      // Only near the crossover does an error change a decision.
      weight /= hypot(1, log(sample->cpu_seconds / sample->gpu_seconds));
      if (sample->is_long) weight = long_sample_worth;
      observations[used++] = (struct observation){
          cost_units_of(&sample->call), on_gpu ? sample->gpu_seconds : sample->cpu_seconds, weight};
    }
    *(on_gpu ? &costs.gpu : &costs.cpu) = fit_cost(observations, used);
  }
  free(observations);
  return costs;
}
