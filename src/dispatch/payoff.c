#include "src/dispatch/payoff.h"

#include <stdatomic.h>

#include "src/base/file.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/node.h"
#include "src/runtime/pool.h"
#include "src/settings/environment.h"

// Identifying the node takes some 20 ms, so it waits for ten times that of large calls, or for
// one call that will take about as long.
static const double seconds_worth_a_profile = 0.2;
static const double flops_a_thread_worth_a_profile = 6e9;
static const double worth_of_lower_levels = 0.1;  // The GPU seldom helps them.

// For a profile without costs: a guess at the CPU's speed, all of which the GPU would save.
static const double presumed_flops_a_thread = 3e10;

// What each other rank's start costs this one, in starts. The driver makes the contexts on one GPU
// one after another. A start also takes a core from its rank, for which all the others then wait.
static const double serial_share_of_start = 0.6;
static const double starts_lost_with_one_core = 1.5;

static _Atomic int64_t unidentified_nanoseconds;  // In large calls before the profile was read.
static _Atomic int64_t missed_nanoseconds;        // What a running GPU would have saved so far.
static _Atomic int64_t queued_nanoseconds;        // Predicted, of the calls that hold or await it.

// Saturates, so that sums cannot overflow whatever a profile predicts.
static int64_t nanoseconds(double seconds) {
  return (int64_t)(1e9 * (seconds < 1e6 ? seconds : 1e6));
}

const struct found_profile *payoff_profile(const struct call *call, bool needed) {
  static atomic_bool reading;
  static atomic_bool checked_setting;
  const struct settings *settings = settings_get();
  const struct found_profile *found = node_profile_if_loaded();
  if (found || needed) return found ? found : node_profile();
  // A file that the user named needs no identity, and a fault in it should show early.
  bool is_file = *settings->profile && !atomic_exchange(&checked_setting, true) &&
                 !file_is_folder(settings->profile);
  bool worthwhile =
      node_may_have_gpu() &&
      (settings->log == LOG_CALLS ||
       atomic_load(&unidentified_nanoseconds) > nanoseconds(seconds_worth_a_profile) ||
       call_flops(call) > flops_a_thread_worth_a_profile * node_threads());
  return (is_file || worthwhile) && !atomic_exchange(&reading, true) ? node_profile() : NULL;
}

double payoff_cpu_seconds(const struct route *route, const struct call *call) {
  if (route->choice.cpu_seconds > 0) return route->choice.cpu_seconds;
  return call_flops(call) / presumed_flops_a_thread / node_threads();
}

double payoff_start_seconds(const struct route *route, const struct profile *profile) {
  double others = (double)max64(route->sharing.ranks_on_gpu - 1, 0);
  double cores = (double)max64(route->sharing.copy_threads, 1);
  return profile->gpu.start_seconds *
         (1 + others * (serial_share_of_start + starts_lost_with_one_core / cores));
}

double payoff_consider_start(const struct route *route, const struct call *call,
                             const struct profile *profile) {
  double cpu_seconds = payoff_cpu_seconds(route, call);
  double saved = cpu_seconds - route->choice.gpu_seconds;
  lifecycle_expect(call_routine(call));
  if (atomic_load(&missed_nanoseconds) + nanoseconds(saved) >=
      nanoseconds(payoff_start_seconds(route, profile))) {
    lifecycle_start_in_background(*settings_get()->plugin);
  }
  return saved / cpu_seconds;
}

void payoff_credit(const struct call *call, const struct outcome *outcome, double missed_share) {
  if (outcome->reason == REASON_TOO_EARLY) {
    double worth = call_level(call) < LEVEL_3 ? worth_of_lower_levels : 1;
    atomic_fetch_add(&unidentified_nanoseconds, nanoseconds(worth * outcome->seconds));
  } else if (outcome->reason == REASON_NOT_STARTED) {
    atomic_fetch_add(&missed_nanoseconds, nanoseconds(outcome->seconds * missed_share));
  }
}

bool payoff_join_queue(const struct route *route) {
  const struct choice *choice = &route->choice;
  int64_t ahead = atomic_fetch_add(&queued_nanoseconds, nanoseconds(choice->gpu_seconds));
  return route->waits || ahead == 0 ||
         (1e-9 * (double)ahead / (double)max64(pool_size(), 1) + choice->gpu_seconds) *
                 choice->margin <
             choice->cpu_seconds;
}

void payoff_leave_queue(const struct route *route) {
  atomic_fetch_sub(&queued_nanoseconds, nanoseconds(route->choice.gpu_seconds));
}
