#include "src/profile/choose.h"

// Sizes within this factor of a measured shape's are similar to it.
static const double similar_ratio = 1.2;
// A direct measurement needs less allowance for error than a fit.
static const double measured_margin = 1.1;
// The GPU is taken to be this much slower than a relative's costs say.
static const double borrowed_slowdown = 2;
// Of arithmetic at cuBLAS's best rate.
static const double launch_bound_seconds = 50e-6;

// The measured thread counts around the one at hand; the same one twice at or beyond an end.
struct bracket {
  const struct thread_costs *below, *above;
  int threads;
};

static struct bracket bracket_of(const struct profile *profile, int threads) {
  const struct thread_costs *last = &profile->thread_costs[profile->section_count - 1];
  const struct thread_costs *above = profile->thread_costs;
  while (above < last && above->threads < threads) above++;
  bool between = above->threads > threads && above > profile->thread_costs;
  return (struct bracket){between ? above - 1 : above, above, threads};
}

// Time is taken to be linear in 1 / threads. With more threads than were measured, the CPU is
// assumed to gain from them and the GPU not.
static double interpolate(struct bracket bracket, int routine, bool on_gpu,
                          const struct cost_units *units) {
  const struct routine_costs *below = &bracket.below->routines[routine];
  const struct routine_costs *above = &bracket.above->routines[routine];
  double slow = cost_seconds(on_gpu ? &below->gpu : &below->cpu, units);
  double fewer = bracket.below->threads;
  if (bracket.below == bracket.above) {
    return on_gpu && bracket.threads > fewer ? slow : slow * fewer / bracket.threads;
  }
  double fast = cost_seconds(on_gpu ? &above->gpu : &above->cpu, units);
  double toward = (1 / fewer - 1.0 / bracket.threads) / (1 / fewer - 1.0 / bracket.above->threads);
  return slow + toward * (fast - slow);
}

struct times {
  double cpu, gpu;
};

static struct times predict(struct bracket cpu, struct bracket gpu, int routine,
                            const struct call *call) {
  const struct cost_units units = cost_units_of(call);
  const struct cost_units for_cpu = cost_units_for_cpu(call, units);
  return (struct times){interpolate(cpu, routine, false, &for_cpu),
                        interpolate(gpu, routine, true, &units)};
}

static bool has_costs(struct bracket bracket, int routine) {
  return bracket.below->routines[routine].has_costs && bracket.above->routines[routine].has_costs;
}

int64_t profile_strided_copy_length(const struct profile *profile, int threads) {
  if (profile->section_count == 0) return 0;
  const struct thread_costs *fewer = bracket_of(profile, threads).below;
  return fewer->threads <= threads && threads > 1 ? fewer->strided_copy_length : 0;
}

bool profile_lists(const struct profile *profile, int routine) {
  for (int i = 0; i < profile->section_count; i++) {
    if (profile->thread_costs[i].routines[routine].listed) return true;
  }
  return false;
}

// gemmt moves what syr2k does, and the CPU multiplies half as much.
static int measured_routine(const struct profile *profile, const struct call *call) {
  const struct family *family = call_family(call);
  if (family && family->tuning.is_newer_than_profiles &&
      !profile_lists(profile, call_routine(call)))
    return ROUTINE(family->tuning.relative, call->precision);
  return call->operation == OPERATION_GEMMT ? ROUTINE(OPERATION_SYR2K, call->precision)
                                            : call_routine(call);
}

bool call_reaches_size(const struct call *call, int64_t size) {
  return call_volume(call) >= (double)size * (double)size * (double)size;
}

// The largest ratio between corresponding sizes.
static double size_ratio(const struct call *a, const struct call *b) {
  const int64_t sizes[][2] = {{a->m, b->m}, {a->n, b->n}, {a->k, b->k}};
  double largest = 1;
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    double ratio =
        (double)max64(sizes[i][0], sizes[i][1]) / (double)max64(1, min64(sizes[i][0], sizes[i][1]));
    if (ratio > largest) largest = ratio;
  }
  return largest;
}

bool calls_are_similar(const struct call *a, const struct call *b) {
  return call_routine(a) == call_routine(b) && a->side == b->side &&
         (a->transa == TRANSPOSE_NONE) == (b->transa == TRANSPOSE_NONE) &&
         (a->transb == TRANSPOSE_NONE) == (b->transb == TRANSPOSE_NONE) &&
         size_ratio(a, b) <= similar_ratio;
}

static const struct measured_shape *nearest_shape(const struct profile *profile,
                                                  const struct call *call, int threads) {
  const struct measured_shape *nearest = NULL;
  for (int i = 0; i < profile->shape_count; i++) {
    const struct measured_shape *shape = &profile->shapes[i];
    if (shape->threads != threads || !calls_are_similar(call, &shape->call)) continue;
    if (!nearest || size_ratio(call, &shape->call) < size_ratio(call, &nearest->call)) {
      nearest = shape;
    }
  }
  return nearest;
}

static double seconds_at(double amount, double billions_a_second) {
  return billions_a_second > 0 ? 1e-9 * amount / billions_a_second : 0;
}

static double arithmetic_seconds(const struct gpu_facts *gpu, const struct call *call) {
  return seconds_at(call_flops(call), gpu->gemm_gigaflops[call->precision]);
}

static struct ceilings ceilings_of(const struct gpu_facts *gpu, const struct call *call) {
  double up = seconds_at(call_bytes_in(call), gpu->up_gigabytes);
  double down = seconds_at(call_bytes_out(call), gpu->down_gigabytes);
  return (struct ceilings){arithmetic_seconds(gpu, call), max_real(up, down)};
}

bool profile_vouches_for_kernels(const struct profile *profile, int routine) {
  for (const struct rule *rule = profile->rules; rule < profile->rules + profile->rule_count;
       rule++) {
    if (rule->routine == routine && !text_equal(rule->engine, backend_names[BACKEND_CUBLAS]))
      return true;
  }
  return false;
}

bool profile_finds_launches_slow(const struct profile *profile, const struct call *call) {
  double seconds = arithmetic_seconds(&profile->gpu, call);
  if (call->operation != OPERATION_GEMM || seconds == 0 || seconds > launch_bound_seconds)
    return false;
  for (int i = 0; i < profile->rule_count; i++) {
    if (!text_equal(profile->rules[i].engine, backend_names[BACKEND_CUBLAS])) return true;
  }
  return false;
}

bool choice_favours_gpu(const struct choice *choice, const struct gpu_facts *gpu) {
  return choice->gpu_seconds * choice->margin + 1e-6 * gpu->margin_microseconds <
         choice->cpu_seconds;
}

// Scales a shape's measured time by how the costs change from that shape to this call.
static double scale_measured(double microseconds, double predicted_here, double predicted_there) {
  return 1e-6 * microseconds * (predicted_there > 0 ? predicted_here / predicted_there : 1);
}

struct choice profile_choose(const struct profile *profile, const struct call *call, int threads,
                             int copy_threads) {
  struct choice choice = {.basis = BASIS_NOT_LISTED,
                          .least = ceilings_of(&profile->gpu, call),
                          .margin = profile->gpu.margin,
                          .plan = {.backend = BACKEND_GPU,
                                   .rules = profile->rules,
                                   .rule_count = profile->rule_count,
                                   .staging = staging_default(copy_threads)}};
  if (!profile->has_gpu) return choice;
  int routine = measured_routine(profile, call);
  choice.is_borrowed = call_family(call) && routine != call_routine(call);
  struct bracket cpu = bracket_of(profile, threads);
  struct bracket gpu = bracket_of(profile, copy_threads);
  choice.plan.staging = gpu.below->staging;
  choice.plan.staging.threads = (int)min64(copy_threads, gpu.above->staging.threads);
  if (!cpu.above->routines[routine].listed) return choice;
  // The tuner lists these only for the thread counts at which they gain.
  if (call_level(call) < LEVEL_3 && cpu.above->routines[routine].has_costs &&
      !(has_costs(cpu, routine) && has_costs(gpu, routine))) {
    return choice;
  }

  choice.basis = BASIS_MIN_SIZE;
  choice.min_size = cpu.above->routines[routine].min_size;
  if (choice.is_borrowed) {
    choice.min_size =
        max64(choice.min_size + choice.min_size / 2, call_family(call)->tuning.least_borrowed_size);
  }
  choice.use_gpu = call_reaches_size(call, choice.min_size);
  if (!has_costs(cpu, routine) || !has_costs(gpu, routine)) return choice;

  const struct times here = predict(cpu, gpu, routine, call);
  choice.shape = threads == copy_threads ? nearest_shape(profile, call, threads) : NULL;
  if (choice.shape) {
    const struct times there = predict(cpu, gpu, routine, &choice.shape->call);
    choice.cpu_seconds = scale_measured(choice.shape->cpu_microseconds, here.cpu, there.cpu);
    choice.gpu_seconds = scale_measured(choice.shape->gpu_microseconds, here.gpu, there.gpu);
    if (choice.margin > measured_margin) choice.margin = measured_margin;
  } else {
    choice.cpu_seconds = here.cpu;
    // Costs fitted to short calls must not promise more than the hardware has.
    choice.gpu_seconds = max_real(here.gpu, max_real(choice.least.compute, choice.least.link));
  }
  if (choice.is_borrowed && !choice.shape) choice.gpu_seconds *= borrowed_slowdown;
  if (!choice.shape && !choice.use_gpu) return choice;
  choice.basis = choice.shape ? BASIS_MEASURED_SHAPE : BASIS_COSTS;
  choice.use_gpu = choice_favours_gpu(&choice, &profile->gpu);
  return choice;
}
