#include "tuner/measure/starts.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/call/call_text.h"
#include "src/offload/offload.h"
#include "src/offload/warm_up.h"
#include "src/topology/start_turn.h"
#include "src/topology/topology.h"

enum { TURN_ORDER = 32, NAP_MICROSECONDS = 500 };
enum phase { PHASE_STARTING, PHASE_CALLING, PHASE_EXITING };

static const double calling_seconds = 0.15;
static const double longest_start_seconds = 120;
// 0 would stand for a cost that was not measured.
static const double least_cost_seconds = 1e-6;

// In memory that the children share.
struct progress {
  _Atomic enum phase phase;
  atomic_int started, calls;
  atomic_bool has_mps;
  double core_seconds[STARTS_MOST_PROCESSES];
};

static bool make_small_call(struct gpu *gpu, const struct plan *plan) {
  static double zeros[OPERAND_COUNT][TURN_ORDER * TURN_ORDER];
  struct call call = call_of_routine(ROUTINE(OPERATION_GEMM, PRECISION_D));
  call.m = call.n = call.k = TURN_ORDER;
  call.alpha.real = 1;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++)
    call.operands[operand] = (struct matrix){zeros[operand], TURN_ORDER};
  struct offload offload;
  offload_run(gpu, &call, plan, &offload);
  return offload.status == OFFLOAD_DONE;
}

static double own_core_seconds(void) {
  struct timespec used;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

static bool take_part(const struct start_trial *trial, int rank, struct progress *progress) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (trial->prepare_child) trial->prepare_child(trial->context);
  cpu_set_t cpus;
  topology_allowed_cpus(&cpus);
  struct gpu gpu;
  struct error error;
  const struct device_api *api = plugin_load(trial->plugin, &error);
  static const atomic_bool never;
  int turn = start_turn_await(trial->plugin ? trial->plugin : "", &never);
  if (!api || !gpu_open(api, trial->index, (struct memory_cap){0}, &cpus, &gpu, &error))
    return false;
  start_turn_end(turn);
  gpu_share_memory(&gpu, trial->processes);
  struct plan plan = {.backend = BACKEND_KERNEL, .staging = staging_default(1)};
  if (trial->processes > 1) plan_save_memory(&plan);
  warm_up_routine(&gpu, ROUTINE(OPERATION_GEMM, PRECISION_D), &plan);
  if (!make_small_call(&gpu, &plan)) return false;
  progress->core_seconds[rank] = own_core_seconds();
  progress->has_mps = gpu.properties.has_mps;
  progress->started++;
  while (progress->phase == PHASE_STARTING) usleep(NAP_MICROSECONDS);
  for (; progress->phase == PHASE_CALLING; progress->calls++) {
    if (!make_small_call(&gpu, &plan)) return false;
  }
  return true;
}

static bool any_has_ended(const pid_t *children, int count) {
  for (int i = 0; i < count; i++) {
    siginfo_t end = {0};
    if (children[i] < 0 || waitid(P_PID, (id_t)children[i], &end, WEXITED | WNOHANG | WNOWAIT) ||
        end.si_pid)
      return true;
  }
  return false;
}

static bool await_starts(const struct progress *progress, const pid_t *children, int count) {
  double deadline = clock_seconds() + longest_start_seconds;
  while (progress->started < count) {
    if (any_has_ended(children, count) || clock_seconds() > deadline) return false;
    usleep(NAP_MICROSECONDS);
  }
  return true;
}

static double time_turns(struct progress *progress) {
  double began = clock_seconds();
  progress->phase = PHASE_CALLING;
  usleep((useconds_t)(1e6 * calling_seconds));
  return (clock_seconds() - began) / (double)max64(progress->calls, 1);
}

bool starts_measure(const struct start_trial *trial, struct start_times *times) {
  struct progress *progress =
      mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (progress == MAP_FAILED) return false;
  pid_t children[STARTS_MOST_PROCESSES];
  int count = trial->processes;
  double began = clock_seconds();
  for (int rank = 0; rank < count; rank++) {
    children[rank] = fork();
    if (children[rank] == 0) _exit(!take_part(trial, rank, progress));
  }
  bool is_measured = await_starts(progress, children, count);
  *times = (struct start_times){clock_seconds() - began, .has_mps = progress->has_mps};
  if (is_measured && count > 1) times->turn_seconds = time_turns(progress);

  began = clock_seconds();
  progress->phase = PHASE_EXITING;
  for (int rank = 0; rank < count; rank++) {
    int status = 1;
    if (children[rank] > 0 && !is_measured) kill(children[rank], SIGKILL);
    if (children[rank] > 0) waitpid(children[rank], &status, 0);
    is_measured &= status == 0;
    times->lost_seconds += progress->core_seconds[rank] / count;
  }
  times->seconds += clock_seconds() - began;
  times->lost_seconds += clock_seconds() - began;
  munmap(progress, sizeof *progress);
  return is_measured;
}

struct sharing_costs starts_sharing_costs(const struct start_times *alone,
                                          const struct start_times *together, int processes) {
  double each = (together->lost_seconds - alone->lost_seconds) / (processes - 1);
  return (struct sharing_costs){fmax(each, least_cost_seconds),
                                1e6 * fmax(together->turn_seconds, least_cost_seconds)};
}
