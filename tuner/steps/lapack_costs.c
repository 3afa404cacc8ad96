// Finds where the GPU starts to win each routine of LAPACK. There is time for only a few orders of
// each, too few for a fit, so the costs are anchored on the last orders and on gemm's rates.
#include <math.h>
#include <stdlib.h>

#include "tuner/model/lapack_fit.h"
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum { FIRST_ORDER = 192, LAST_ORDER = 4096 };

// As the GPU's time over the CPU's.
static const double clear_win = 0.8;
static const double settled_win = 0.45;  // Larger orders need no measuring.
static const double far_behind = 2.5;    // The next order would lose too.

static const double shortest_last_seconds = 0.004;  // Less says little about large orders.
static const double longest_run_seconds = 0.03;
// The CPU's time far beyond the crossover decides when the GPU starts and what it seems to save. So
// on all threads, each routine in real double precision has long runs of this share of the time.
static const double long_run_share = 7e-3;
static const double share_of_gemm_rate = 0.5;
static const double share_of_link_rate = 0.7;
static const double thread_copy_gigabytes = 4;

// For a routine or a thread count that there was no time for, taken from a relative.
static const double borrowed_cpu_share = 0.5;
static const double borrowed_size_factor = 1.5;

static const enum precision precisions[] = {PRECISION_D, PRECISION_Z, PRECISION_S, PRECISION_C};

// What the link and the arithmetic take, which is the part that grows fastest.
static void set_bulk_costs(const struct gpu_facts *facts, int threads, int routine,
                           struct cost *gpu) {
  const struct call call = shape_of_lapack(routine, FIRST_ORDER, false);
  double rate = fmin(share_of_link_rate * facts->up_gigabytes, thread_copy_gigabytes * threads);
  gpu->microseconds[COST_GFLOP] =
      1e6 / fmax(share_of_gemm_rate * facts->gemm_gigaflops[call.precision], 1);
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    gpu->microseconds[COST_A + operand] =
        1e3 / rate * (call_reads(&call, operand) + call_writes(&call, operand));
  }
}

// The CPU's microseconds a Gflop at orders far beyond those measured, or fewer: it is no quicker
// than in gemm, and half of an eigensolver's reduction waits for memory.
static double best_cpu_pace(const struct thread_costs *section, const struct call *call) {
  const struct call gemm =
      shape_of_size(ROUTINE(OPERATION_GEMM, call->precision), SHAPE_SQUARE, LAST_ORDER);
  const struct cost_units units = cost_units_of(&gemm);
  double pace = 1e6 * cost_seconds(&section->routines[call_routine(&gemm)].cpu, &units) /
                units.of[COST_GFLOP];
  return pace * (call_family(call)->tuning.waits_for_memory ? 3 : 1);
}

// A routine's heavier or lighter problem, and its largest order that was timed on both sides.
struct kind {
  int routine;
  bool is_lighter;
  struct sample last;
};

static struct call call_of_kind(const struct kind *kind, double order) {
  return shape_of_lapack(kind->routine, round_up(lround(order), 8), kind->is_lighter);
}

// Measures rising orders, and bounds the least size and the GPU's costs by them. False if the time
// ran out first.
static bool climb(struct tuning *tuning, const struct thread_costs *section, struct kind *kind,
                  double until, struct routine_costs *costs) {
  const struct plan plan = {BACKEND_GPU, .staging = section->staging};
  struct sample *sample = &kind->last;
  double threshold = INFINITY;
  for (double order = FIRST_ORDER; order <= LAST_ORDER;) {
    const struct call call = call_of_kind(kind, order);
    if (8 * call_bytes(&call, OPERAND_A) * (call.uplo ? 2 : 1) >
        (double)tuning->timer->gpu->capacity)
      break;
    if (timer_now(tuning->timer) > until || !timer_sample(tuning->timer, call, &plan, 2, sample))
      return false;
    double ratio = sample->gpu_seconds / sample->cpu_seconds;
    threshold = ratio <= clear_win ? fmin(threshold, cbrt(call_volume(&call))) : INFINITY;
    if ((ratio <= settled_win && sample->cpu_seconds > shortest_last_seconds) ||
        fmax(sample->cpu_seconds, sample->gpu_seconds) > longest_run_seconds)
      break;
    order *= ratio > far_behind ? 2 : M_SQRT2;
  }
  if (sample->cpu_seconds == 0) return false;
  if (isinf(threshold)) threshold = 2 * cbrt(call_volume(&sample->call));
  costs->min_size = max64(costs->min_size, (int64_t)threshold);
  // What the bulk costs leave unexplained grows with the order.
  const struct cost_units units = cost_units_of(&sample->call);
  double unexplained = sample->gpu_seconds - cost_seconds(&costs->gpu, &units);
  costs->gpu.microseconds[COST_K] += fmax(1e6 * unexplained / units.of[COST_K], 0);
  return true;
}

// Goes on with the CPU alone, to a run of nearly `seconds`. The time is assumed to grow at most as
// the cube of the order. The sample is empty if the last run is about that long already.
static struct sample run_long(struct timer *timer, const struct kind *kind, double seconds) {
  struct sample sample = {0};
  for (const struct sample *from = &kind->last; 2 * from->cpu_seconds < seconds; from = &sample) {
    double order = fmin((double)from->call.n * cbrt(seconds / from->cpu_seconds), LAST_ORDER);
    const struct call call = call_of_kind(kind, order);
    if (call.n <= from->call.n || !timer_bind(timer, call)) break;
    sample = (struct sample){call, .cpu_seconds = timer_time(timer, NULL)};
  }
  return sample;
}

static void measure(struct tuning *tuning, struct thread_costs *section, int routine,
                    double long_seconds, double until) {
  struct routine_costs costs = {true, true};
  set_bulk_costs(&tuning->profile->gpu, section->threads, routine, &costs.gpu);
  const struct call call = call_of_routine(routine);
  const struct family_tuning *own = &call_family(&call)->tuning;
  const bool has_kind[] = {!own->skips_heavy_flags,
                           own->heavy_flags || shape_has_right_sides(&call) || call.uplo};
  struct lapack_samples samples = {0};
  tuning_report(tuning, "LAPACK");
  for (int is_lighter = 0; is_lighter < LAPACK_KINDS; is_lighter++) {
    struct kind kind = {routine, is_lighter};
    if (!has_kind[is_lighter]) continue;
    if (!climb(tuning, section, &kind, until, &costs)) return;
    samples.short_runs[samples.short_count++] = kind.last;
    // The kinds differ in their pace only where they wait for memory.
    if (shape_only_solves(&call) || (samples.long_count > 0 && !own->waits_for_memory)) continue;
    const struct sample longer = run_long(tuning->timer, &kind, long_seconds);
    if (longer.cpu_seconds > 0) samples.long_runs[samples.long_count++] = longer;
  }
  costs.cpu = lapack_fit_cpu_cost(&samples, best_cpu_pace(section, &call));
  section->routines[routine] = costs;
}

static void borrow(const struct gpu_facts *facts, struct routine_costs costs, int routine,
                   struct thread_costs *section) {
  if (section->routines[routine].listed || !costs.listed) return;
  costs.min_size = lround(borrowed_size_factor * (double)costs.min_size);
  costs.min_size = max64(costs.min_size, routine_table[routine].family->tuning.least_borrowed_size);
  for (int term = 0; term < COST_TERM_COUNT; term++)
    costs.cpu.microseconds[term] *= borrowed_cpu_share;
  costs.gpu.microseconds[COST_K] /= borrowed_cpu_share;
  set_bulk_costs(facts, section->threads, routine, &costs.gpu);
  section->routines[routine] = costs;
}

static const struct family_tuning *tuning_of(enum operation operation) {
  return &routine_table[ROUTINE(operation, PRECISION_D)].family->tuning;
}

static int by_priority(const void *a, const void *b) {
  return tuning_of(*(const enum operation *)a)->priority -
         tuning_of(*(const enum operation *)b)->priority;
}

// Returns how many.
static int list_families(enum operation families[OPERATION_COUNT]) {
  int count = 0;
  for (enum operation operation = 0; operation < OPERATION_COUNT; operation++) {
    if (routine_table[ROUTINE(operation, PRECISION_D)].family) families[count++] = operation;
  }
  qsort(families, (size_t)count, sizeof *families, by_priority);
  return count;
}

static void fill_gaps(struct profile *profile, const enum operation *families, int count) {
  const struct thread_costs measured = profile->thread_costs[profile->section_count - 1];
  for (int i = 0; i < count * PRECISION_COUNT; i++) {
    enum operation family = families[i / PRECISION_COUNT];
    int routine = ROUTINE(family, i % PRECISION_COUNT);
    const int relatives[] = {routine, ROUTINE(family, PRECISION_D),
                             ROUTINE(tuning_of(family)->relative, PRECISION_D)};
    for (int j = 0; j < profile->section_count * COUNT_OF(relatives); j++) {
      borrow(&profile->gpu, measured.routines[relatives[j % COUNT_OF(relatives)]], routine,
             &profile->thread_costs[j / COUNT_OF(relatives)]);
    }
  }
}

static bool has_solver(const struct timer *timer, enum operation family) {
  const struct call call = shape_of_lapack(ROUTINE(family, PRECISION_D), SHAPE_SMALLEST, false);
  if (!timer->cpu->routines[call_routine(&call)]) return false;
  struct cut cut;
  struct offload offload;
  const struct plan plan = {BACKEND_GPU, .staging = staging_default(1)};
  offload_preview(timer->gpu, &call, &plan, &cut, &offload);
  offload_discard(&offload);
  return offload.status == OFFLOAD_DONE;
}

// All threads first, then from one upward: a rank of a full MPI job has few.
void tune_lapack_costs(struct tuning *tuning, double until) {
  struct profile *profile = tuning->profile;
  struct timer *timer = tuning->timer;
  enum operation families[OPERATION_COUNT];
  int count = list_families(families);
  double long_seconds = long_run_share * (until - timer_now(timer));
  tuning->lacks_solver = !has_solver(timer, families[0]);
  for (int turn = 0; turn < profile->section_count && !tuning->lacks_solver; turn++) {
    struct thread_costs *section =
        &profile->thread_costs[turn ? turn - 1 : profile->section_count - 1];
    timer_set_threads(timer, section->threads);
    for (int i = 0; i < PRECISION_COUNT * count && timer_now(timer) < until; i++) {
      int routine = ROUTINE(families[i % count], precisions[i / count]);
      if (timer->cpu->routines[routine])
        measure(tuning, section, routine, turn == 0 && i < count ? long_seconds : 0, until);
    }
  }
  fill_gaps(profile, families, count);
}
