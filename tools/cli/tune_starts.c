#include "tools/cli/tune_starts.h"

#include "src/base/clock.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"
#include "tools/cli/mps.h"
#include "tuner/measure/starts.h"

static void join_daemon(const void *mps) { mps_join(mps); }

// The first process may have to read the plugin from a cold disk, or to start the MPS server.
static bool measure_alone(struct start_trial trial, struct start_times *times) {
  struct start_times again;
  trial.processes = 1;
  if (!starts_measure(&trial, times) || !starts_measure(&trial, &again)) return false;
  if (again.seconds < times->seconds) *times = again;
  return true;
}

// With as many processes as could start one after another by the deadline.
static void measure_sharing(struct start_trial trial, const struct start_times *alone,
                            double deadline, struct gpu_facts *facts) {
  int64_t affordable = (int64_t)((deadline - clock_seconds()) / alone->seconds);
  trial.processes = (int)min64(min64(affordable, STARTS_MOST_PROCESSES), node_threads());
  struct start_times together;
  if (trial.processes < 2 || !starts_measure(&trial, &together)) return;
  *(together.has_mps ? &facts->shared_by_mps : &facts->shared) =
      starts_sharing_costs(alone, &together, trial.processes);
}

bool tune_starts(double seconds, struct gpu_facts *facts) {
  const struct settings *settings = settings_get();
  double deadline = clock_seconds() + seconds;
  struct start_trial trial = {setting_or_null(settings->plugin), settings->gpus[0]};
  struct start_times alone;
  if (!measure_alone(trial, &alone)) return false;
  facts->start_seconds = alone.seconds;
  measure_sharing(trial, &alone, deadline, facts);

  struct mps mps;
  struct error ignored;
  const double starts_to_try_mps = 8;
  if (alone.has_mps || deadline - clock_seconds() < starts_to_try_mps * alone.seconds ||
      !mps_start(&mps, &ignored))
    return true;
  trial.prepare_child = join_daemon;
  trial.context = &mps;
  if (measure_alone(trial, &alone) && alone.has_mps)
    measure_sharing(trial, &alone, deadline, facts);
  mps_stop(&mps);
  return true;
}
