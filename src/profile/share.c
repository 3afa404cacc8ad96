// How a call shares the hardware: a GPU with other ranks, and its work among GPUs and the CPU.
#include "src/profile/choose.h"

// Rough, for Hopper, without MPS and with it. The first figure is in starts of a process alone.
static const struct sharing_costs typical_costs[] = {{0.21, 280}, {0.17, 5}};

// Each further GPU needs its own copy of an input, which the same threads must stage.
static const double gpus_for_each_link_time = 2.5;
static const double bytes_worth_all_gpus = 256e6;  // Where the profile has no ceilings.

// The CPU helps only a GPU that waits for arithmetic, not for the threads that copy.
static const double least_compute_share = 0.6;
static const double least_cpu_share = 0.15;
static const double shortest_shared_seconds = 0.02;
static const double cpu_speed_beside_copying = 0.8;

struct sharing_costs profile_sharing_costs(const struct gpu_facts *gpu, bool has_mps) {
  struct sharing_costs costs = has_mps ? gpu->shared_by_mps : gpu->shared;
  const struct sharing_costs *typical = &typical_costs[has_mps];
  if (costs.start_seconds == 0) costs.start_seconds = typical->start_seconds * gpu->start_seconds;
  if (costs.turn_microseconds == 0) costs.turn_microseconds = typical->turn_microseconds;
  return costs;
}

// Ranks tend to make the same call at the same time. The link serves one while another computes,
// and each copies on its own cores meanwhile.
static void take_turns(const struct profile *profile, const struct call *call,
                       const struct sharing *sharing, struct choice *choice) {
  const struct ceilings least = choice->least;
  double overhead = 1e-6 * profile_sharing_costs(&profile->gpu, sharing->has_mps).turn_microseconds;
  double turn = max_real(least.compute + overhead, least.link);
  if (least.link == 0 || call_family(call)) turn = choice->gpu_seconds + overhead;
  int ranks = sharing->ranks_on_gpu;
  choice->gpu_seconds = max_real(choice->gpu_seconds + (ranks - 1) * turn / 2, ranks * turn);
  choice->use_gpu &= choice_favours_gpu(choice, &profile->gpu);
}

void profile_share(const struct profile *profile, const struct call *call,
                   const struct sharing *sharing, struct choice *choice) {
  const struct ceilings least = choice->least;
  struct plan *plan = &choice->plan;
  if (least.compute > 0 && least.link > 0) {
    plan->gpus = (int)(gpus_for_each_link_time *
                       (least.compute < 1e3 * least.link ? least.compute / least.link : 1e3));
  } else if (call_bytes(call, OPERAND_A) + call_bytes(call, OPERAND_B) >= bytes_worth_all_gpus) {
    plan->gpus = INT32_MAX;
  }
  if (call_level(call) != LEVEL_3) plan->gpus = 1;
  if (sharing->ranks_on_gpu > 1 && plan->staging.threads == 1) plan_save_memory(plan);
  if (choice->gpu_seconds <= 0) return;
  if (sharing->ranks_on_gpu > 1) {
    take_turns(profile, call, sharing, choice);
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
