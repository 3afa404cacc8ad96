#include "src/route/start_cost.h"

// Identifying the node takes some 20 ms, so it waits for ten times that of large calls, or for
// one call that will take about as long.
static const double seconds_worth_a_profile = 0.2;
static const double flops_a_thread_worth_a_profile = 6e9;

// How many times longer the CPU takes for an operation in LAPACK than in gemm.
static double slowness_of(const struct call *call) {
  const struct family *family = call_family(call);
  return !family ? 1 : family->tuning.waits_for_memory ? 8 : 2;
}

// For a profile without costs: a guess at the CPU's speed, all of which the GPU would save.
static const double presumed_flops_a_thread = 3e10;

// A job that ends just after its ranks have started gains nothing. They wait until what they cost
// each other is at most this share of its time.
static const double share_lost_to_other_starts = 0.125;

// A process that has run for long hardly notices a fixed cost, so a share of its age counts towards
// that. Its calls must still earn a part, or every long process would take a GPU.
static const double share_of_age_at_risk = 0.03;
static const double least_share_to_earn = 0.25;

static double credit_for_age(const struct route_facts *facts, double fixed_seconds) {
  return min_real(share_of_age_at_risk * facts->process_age,
                  (1 - least_share_to_earn) * fixed_seconds);
}

bool start_cost_repays_profile(const struct route_facts *facts, const struct route *route,
                               const struct call *call) {
  if (route->waits && facts->may_have_gpu) return true;
  if (facts->profile_is_being_read) return false;
  // A fault in a file that the user named should show early.
  if (facts->profile_is_named_file) return true;
  double earned = facts->unidentified_seconds + credit_for_age(facts, seconds_worth_a_profile);
  return facts->may_have_gpu &&
         (facts->settings->log == LOG_CALLS || earned > seconds_worth_a_profile ||
          slowness_of(call) * call_flops(call) > flops_a_thread_worth_a_profile * facts->threads);
}

double start_cost_cpu_seconds(const struct route_facts *facts, const struct route *route,
                              const struct call *call) {
  if (route->choice.cpu_seconds > 0) return route->choice.cpu_seconds;
  return call_flops(call) / presumed_flops_a_thread / facts->threads;
}

static double seconds_for_others(const struct route_facts *facts) {
  const struct sharing *sharing = &facts->sharing;
  return (double)max64(sharing->ranks_on_gpu - 1, 0) *
         profile_sharing_costs(&facts->profile->gpu, sharing->has_mps).start_seconds;
}

double start_cost_seconds(const struct route_facts *facts) {
  return facts->profile->gpu.start_seconds + seconds_for_others(facts);
}

double start_cost_least_run_seconds(const struct route_facts *facts) {
  return seconds_for_others(facts) / share_lost_to_other_starts;
}

bool start_cost_is_earned(const struct route_facts *facts, double cpu_seconds,
                          double saved_seconds) {
  double credit = credit_for_age(facts, facts->profile->gpu.start_seconds);
  return facts->missed_seconds + saved_seconds + credit >= start_cost_seconds(facts) &&
         facts->seconds_since_first_miss + cpu_seconds >= start_cost_least_run_seconds(facts);
}
