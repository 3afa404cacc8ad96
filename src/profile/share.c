// How a call shares the hardware: a GPU with other ranks, and its work among GPUs and the CPU.
#include "src/profile/choose.h"

// Without MPS, the GPU changes context for each other rank whose work it meets.
static const double context_switch_seconds = 150e-6;

// Each further GPU needs its own copy of an input, which the same threads must stage.
static const double gpus_for_each_link_time = 2.5;
static const double bytes_worth_all_gpus = 256e6;  // Where the profile has no ceilings.

// The CPU helps only a GPU that waits for arithmetic, not for the threads that copy.
static const double least_compute_share = 0.6;
static const double least_cpu_share = 0.15;
static const double shortest_shared_seconds = 0.02;
static const double cpu_speed_beside_copying = 0.8;

void profile_share(const struct profile *profile, const struct call *call, int ranks_on_gpu,
                   struct choice *choice) {
  const struct ceilings least = profile_ceilings(&profile->gpu, call);
  struct plan *plan = &choice->plan;
  if (least.compute > 0 && least.link > 0) {
    plan->gpus = (int)(gpus_for_each_link_time *
                       (least.compute < 1e3 * least.link ? least.compute / least.link : 1e3));
  } else if (call_bytes(call, OPERAND_A) + call_bytes(call, OPERAND_B) >= bytes_worth_all_gpus) {
    plan->gpus = INT32_MAX;
  }
  if (call_level(call) != LEVEL_3) plan->gpus = 1;
  if (choice->gpu_seconds <= 0) return;

  if (ranks_on_gpu > 1) {
    // Ranks tend to make the same call at the same time.
    double turn = least.compute > least.link ? least.compute : least.link;
    if (least.link == 0 || call_family(call)) turn = choice->gpu_seconds;
    choice->gpu_seconds += (ranks_on_gpu - 1) * (turn + context_switch_seconds);
    choice->use_gpu &= choice_favours_gpu(choice, &profile->gpu);
    return;
  }
  double cpu_speed = cpu_speed_beside_copying * choice->gpu_seconds / choice->cpu_seconds;
  double share = cpu_speed / (1 + cpu_speed);
  if (call_level(call) == LEVEL_3 && share >= least_cpu_share &&
      choice->gpu_seconds >= shortest_shared_seconds &&
      least.compute >= least_compute_share * choice->gpu_seconds) {
    plan->cpu_share = share;
  }
}
