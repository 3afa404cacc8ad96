#include "tools/cli/replay.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "src/route/loading.h"
#include "src/route/route.h"
#include "src/route/start_cost.h"
#include "src/settings/environment.h"
#include "tools/cli/cli.h"

// Times are on the process's clock on the other node.
struct process {
  int64_t id[2];
  double now;
  double delay;     // By which that clock is behind the log's.
  double ready_at;  // Of the GPU; infinite until its start has begun.
  double missed_seconds, first_missed_at;
  bool cublas_is_loaded, solver_is_loaded, routine_is_loaded[ROUTINE_COUNT];
};

static int compare_processes(const void *a, const void *b) {
  return memcmp(((const struct process *)a)->id, ((const struct process *)b)->id,
                sizeof((struct process *)NULL)->id);
}

static struct process *process_of(struct replay *replay, const struct log_entry *entry) {
  const struct process fresh = {{entry->process, entry->rank}, .ready_at = INFINITY};
  struct process **found = tfind(&fresh, &replay->processes, compare_processes);
  if (found) return *found;
  struct process *process = cli_allocate(1, sizeof *process);
  *process = fresh;
  if (!tsearch(process, &replay->processes, compare_processes)) cli_fail("out of memory");
  return process;
}

void replay_end_log(struct replay *replay) {
  tdestroy(replay->processes, free);
  replay->processes = NULL;
}

// What the data or the caller brought about would happen on any node.
static struct route_facts facts_of(const struct replay *replay, const struct process *process,
                                   const struct log_entry *entry) {
  enum reason logged = entry->row.reason;
  return (struct route_facts){
      .settings = settings_get(),
      .thread_backend = SETTING_UNSET,
      .has_directed_rounding = logged == REASON_ROUNDING,
      .has_failed_screening = logged == REASON_UNSUITED || logged == REASON_CHECK_FAILED,
      .threads = replay->threads,
      .sharing = replay->sharing,
      .profile = replay->profile,
      .may_have_gpu = replay->profile->has_gpu,
      .gpu_is_ready = process->now >= process->ready_at,
      .gpu_obstacle = isinf(process->ready_at) ? REASON_NOT_STARTED : REASON_STARTING,
      .routine_is_loaded = process->routine_is_loaded[entry->row.routine],
      .cublas_is_loaded = process->cublas_is_loaded,
      .solver_is_loaded = process->solver_is_loaded,
      .cublas_loading_seconds = ROUTE_LOADING_SECONDS,  // About as long as cuSOLVER.
      .process_age = process->now,
      .missed_seconds = process->missed_seconds,
      .seconds_since_first_miss =
          process->missed_seconds > 0 ? process->now - process->first_missed_at : 0};
}

static void begin_start(struct process *process, const struct route_facts *facts) {
  if (isinf(process->ready_at)) process->ready_at = process->now + start_cost_seconds(facts);
}

static void load_routine(struct process *process, const struct call *call,
                         const struct plan *plan) {
  process->routine_is_loaded[call_routine(call)] = true;
  process->cublas_is_loaded |= !plan->awaits_cublas;
  process->solver_is_loaded |= call_family(call) != NULL;
}

struct prediction {
  struct route route;
  double seconds;      // With any wait for the start.
  double cpu_seconds;  // Without switchblas.
};

// A long call of level 3 hands the GPU what is left when that is ready.
static void change_over(const struct process *process, struct prediction *prediction) {
  double wait = process->ready_at - process->now;
  if (wait >= prediction->cpu_seconds) return;
  struct route *route = &prediction->route;
  prediction->seconds = wait + (1 - wait / prediction->cpu_seconds) * route->choice.gpu_seconds;
  route->action = ROUTE_GPU;
  route->reason = REASON_PROFILE;
}

static struct prediction predict(const struct replay *replay, struct process *process,
                                 const struct log_entry *entry) {
  const struct call *call = &entry->call;
  struct route_facts facts = facts_of(replay, process, entry);
  if (facts.settings->eager && isinf(process->ready_at)) {
    begin_start(process, &facts);
    facts.gpu_obstacle = REASON_STARTING;
    process->routine_is_loaded[ROUTINE(OPERATION_GEMM, PRECISION_D)] = true;  // By that start.
  }
  struct route route = route_decide(&facts, call);
  double waited = 0;
  if (route.action == ROUTE_WAIT_FOR_START) {
    begin_start(process, &facts);
    waited = process->ready_at - process->now;
    facts.gpu_is_ready = facts.has_waited_for_start = true;
    route = route_decide(&facts, call);
  }
  double calls = (double)entry->row.totals.calls;
  double on_cpu = route.choice.cpu_seconds > 0 ? calls * route.choice.cpu_seconds : entry->seconds;
  struct prediction prediction = {route, waited + on_cpu, on_cpu};
  if (route.action == ROUTE_GPU) {
    prediction.seconds = waited + calls * route.choice.gpu_seconds +
                         route_loading_seconds(&facts, call, &route.choice.plan);
  }
  if (route.action == ROUTE_GPU || route.background != BACKGROUND_NONE)
    load_routine(process, call, &route.choice.plan);
  if (route.background == BACKGROUND_START_GPU) begin_start(process, &facts);
  if (route.reason == REASON_NOT_STARTED) {
    if (process->missed_seconds == 0) process->first_missed_at = process->now;
    process->missed_seconds += on_cpu * route.missed_share;
  }
  if (route.action == ROUTE_CPU_WHILE_STARTING && call_level(call) == LEVEL_3)
    change_over(process, &prediction);
  return prediction;
}

static struct log_entry replayed(struct replay *replay, const struct log_entry *entry) {
  struct process *process = process_of(replay, entry);
  if (entry->began >= 0) process->now = entry->began + process->delay;
  const struct prediction prediction = predict(replay, process, entry);
  const struct route *route = &prediction.route;
  process->now += prediction.seconds;
  process->delay += prediction.seconds - entry->seconds;

  struct log_entry result = *entry;
  bool is_on_gpu = route->action == ROUTE_GPU;
  enum backend engine = call_family(&entry->call) ? BACKEND_CUSOLVER : BACKEND_CUBLAS;
  result.row.backend = is_on_gpu ? engine : BACKEND_CPU;
  result.row.reason = route->reason;
  result.row.totals.seconds = prediction.seconds;
  if (route->reason != REASON_TRIVIAL)
    result.row.totals.flops = (double)entry->row.totals.calls * call_flops(&entry->call);
  result.saved_seconds = prediction.cpu_seconds - prediction.seconds;
  if (is_on_gpu && route->choice.gpu_seconds == 0)
    cli_fail("the profile has no times for %s", cli_call_words(&entry->call));
  return result;
}

void replay_call(void *context, const struct log_entry *entry) {
  struct replay *replay = context;
  if (entry->is_nested) return;  // The prediction for the call that made it includes it.
  bool is_unchanged = *entry->untaken.text || entry->row.reason == REASON_RESIDENT;
  struct log_entry result = is_unchanged ? *entry : replayed(replay, entry);
  replay->summary->lacks_untaken |= entry->began < 0;
  result.began = 0;  // Whatever the log's release, the saving is known.
  log_entry_add_to(replay->summary, &result);
}
