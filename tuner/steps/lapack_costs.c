// Finds where the GPU starts to win each routine of LAPACK. There is time for only a few orders of
// each, too few for a fit, so the costs are anchored on the last order and on gemm's rates.
#include <math.h>
#include <stdlib.h>

#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum { FIRST_ORDER = 192, LAST_ORDER = 4096 };

// As the GPU's time over the CPU's.
static const double clear_win = 0.8;
static const double settled_win = 0.45;  // Larger orders need no measuring.
static const double far_behind = 2.5;    // The next order would lose too.

static const double shortest_last_seconds = 0.004;  // Less says little about large orders.
static const double longest_run_seconds = 0.03;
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

// What the bulk costs leave unexplained grows with the square of the order on the CPU, and with the
// order on the GPU.
static void include(const struct thread_costs *section, const struct sample *sample,
                    struct routine_costs *costs) {
  const struct cost_units units = cost_units_of(&sample->call);
  double *cpu = costs->cpu.microseconds;
  bool is_first = cpu[COST_GFLOP] == 0 && cpu[COST_A] + cpu[COST_B] == 0;
  double pace =
      fmin(best_cpu_pace(section, &sample->call), 1e6 * sample->cpu_seconds / units.of[COST_GFLOP]);
  cpu[COST_GFLOP] = is_first ? pace : fmin(cpu[COST_GFLOP], pace);
  bool only_solves = shape_has_right_sides(&sample->call) && !call_writes(&sample->call, OPERAND_A);
  enum cost_term term = only_solves ? COST_B : COST_A;
  double rest =
      fmax(1e6 * sample->cpu_seconds - cpu[COST_GFLOP] * units.of[COST_GFLOP], 0) / units.of[term];
  cpu[term] = is_first ? rest : fmin(cpu[term], rest);
  double unexplained = sample->gpu_seconds - cost_seconds(&costs->gpu, &units);
  costs->gpu.microseconds[COST_K] += fmax(1e6 * unexplained / units.of[COST_K], 0);
}

// Measures rising orders of one kind of problem, and bounds `costs` by the last. False if the time
// ran out first.
static bool climb(struct tuning *tuning, const struct thread_costs *section, int routine,
                  bool is_lighter, double until, struct routine_costs *costs) {
  const struct plan plan = {BACKEND_GPU, .staging = section->staging};
  struct sample sample = {0};
  double threshold = INFINITY;
  for (double order = FIRST_ORDER; order <= LAST_ORDER;) {
    const struct call call = shape_of_lapack(routine, round_up(lround(order), 8), is_lighter);
    if (8 * call_bytes(&call, OPERAND_A) * (call.uplo ? 2 : 1) >
        (double)tuning->timer->gpu->capacity)
      break;
    if (timer_now(tuning->timer) > until || !timer_sample(tuning->timer, call, &plan, 2, &sample))
      return false;
    double ratio = sample.gpu_seconds / sample.cpu_seconds;
    threshold = ratio <= clear_win ? fmin(threshold, cbrt(call_volume(&call))) : INFINITY;
    if ((ratio <= settled_win && sample.cpu_seconds > shortest_last_seconds) ||
        fmax(sample.cpu_seconds, sample.gpu_seconds) > longest_run_seconds)
      break;
    order *= ratio > far_behind ? 2 : M_SQRT2;
  }
  if (sample.cpu_seconds == 0) return false;
  if (isinf(threshold)) threshold = 2 * cbrt(call_volume(&sample.call));
  costs->min_size = max64(costs->min_size, (int64_t)threshold);
  include(section, &sample, costs);
  return true;
}

static void measure(struct tuning *tuning, struct thread_costs *section, int routine,
                    double until) {
  struct routine_costs costs = {true, true};
  set_bulk_costs(&tuning->profile->gpu, section->threads, routine, &costs.gpu);
  const struct call call = call_of_routine(routine);
  const struct family_tuning *own = &call_family(&call)->tuning;
  bool has_heavier = !own->skips_heavy_flags;
  bool has_lighter = own->heavy_flags || shape_has_right_sides(&call) || call.uplo;
  tuning_report(tuning, "LAPACK");
  if ((!has_heavier || climb(tuning, section, routine, false, until, &costs)) &&
      (!has_lighter || climb(tuning, section, routine, true, until, &costs))) {
    section->routines[routine] = costs;
  }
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
  tuning->lacks_solver = !has_solver(timer, families[0]);
  for (int turn = 0; turn < profile->section_count && !tuning->lacks_solver; turn++) {
    struct thread_costs *section =
        &profile->thread_costs[turn ? turn - 1 : profile->section_count - 1];
    timer_set_threads(timer, section->threads);
    for (int i = 0; i < PRECISION_COUNT * count && timer_now(timer) < until; i++) {
      int routine = ROUTINE(families[i % count], precisions[i / count]);
      if (timer->cpu->routines[routine]) measure(tuning, section, routine, until);
    }
  }
  fill_gaps(profile, families, count);
}
