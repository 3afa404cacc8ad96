// Every guess here favours the CPU: a fast processor, a slow link, a GPU well under its peak.
#include <string.h>

#include "src/profile/profile.h"

static const double core_double_gigaflops = 50;  // AVX-512; twice that in single precision.
static const double gpu_efficiency = 0.6;
static const double link_gigabytes = 10;  // PCIe 3.0 x16.
static const double thread_copy_gigabytes = 4;

// Both libraries are far from their peaks in LAPACK, and most of all in the eigensolvers.
static void allow_for_lapack(const struct call *call, struct routine_costs *costs) {
  double *gpu = costs->gpu.microseconds;
  bool waits_for_memory = call_family(call)->tuning.waits_for_memory;
  costs->min_size = 1024;
  costs->cpu.microseconds[COST_GFLOP] *= waits_for_memory ? 4 : 1.3;
  gpu[COST_GFLOP] *= 2;
  gpu[COST_A] *= 2;
  gpu[COST_B] *= 2;
  gpu[COST_K] = waits_for_memory ? 50000 : 10000;
}

static void estimate_thread_costs(double single_flops, double double_flops,
                                  struct thread_costs *section) {
  double copied = thread_copy_gigabytes * section->threads;
  double per_megabyte = 1e3 / (copied < link_gigabytes ? copied : link_gigabytes);
  section->staging = staging_default(section->threads);
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    bool is_lapack = routine_table[routine].family;
    if (!routine_name(routine) || (routine >= STANDARD_LEVEL_3_END && !is_lapack)) continue;
    struct call call = call_of_routine(routine);
    bool is_double = precision_is_double(call.precision);
    double cpu_gigaflops = core_double_gigaflops * (is_double ? 1 : 2) * section->threads;
    double gpu_gigaflops = 1 + 1e-9 * gpu_efficiency * (is_double ? double_flops : single_flops);
    section->routines[routine] = (struct routine_costs){
        .listed = true,
        .has_costs = true,
        .min_size = 256,
        .cpu = {{[COST_GFLOP] = 1e6 / cpu_gigaflops}},
        .gpu = {{[COST_CALL] = 300,
                 [COST_GFLOP] = 1e6 / gpu_gigaflops,
                 [COST_A] = per_megabyte,
                 [COST_B] = per_megabyte,
                 [COST_C] = per_megabyte * (call_is_triangular(&call) ? 2 : 1),
                 [COST_K] = call.operation == OPERATION_TRSM ? 1000 : 50}}};
    if (is_lapack) allow_for_lapack(&call, &section->routines[routine]);
  }
}

void profile_estimate(double single_flops, double double_flops, struct profile *profile) {
  static const int thread_counts[] = {1, 4, 16};
  memset(profile, 0, sizeof *profile);
  profile->has_gpu = true;
  profile->gpu = (struct gpu_facts){.start_seconds = 2, .margin = 1.5};
  for (; profile->section_count < COUNT_OF(thread_counts); profile->section_count++) {
    struct thread_costs *section = &profile->thread_costs[profile->section_count];
    section->threads = thread_counts[profile->section_count];
    estimate_thread_costs(single_flops, double_flops, section);
  }
}
