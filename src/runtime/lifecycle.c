#include "src/runtime/lifecycle.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/descriptors.h"
#include "src/base/loader_lock.h"
#include "src/base/message.h"
#include "src/base/process_age.h"
#include "src/base/processor.h"
#include "src/base/stack.h"
#include "src/base/thread.h"
#include "src/route/correction.h"
#include "src/route/loading.h"
#include "src/runtime/facts.h"
#include "src/runtime/history.h"
#include "src/runtime/kernel_setting.h"
#include "src/runtime/live_timings.h"
#include "src/runtime/node.h"
#include "src/runtime/peers.h"
#include "src/runtime/placement.h"
#include "src/runtime/pool.h"
#include "src/runtime/routine_code.h"
#include "src/settings/environment.h"
#include "src/topology/start_turn.h"
#include "src/topology/topology.h"

enum { READY = REASON_COUNT };

static const double longest_wait_seconds = 60;

static atomic_int state = REASON_NOT_STARTED;  // READY, or the obstacle.
static _Atomic double start_began;
static atomic_int starter;  // The thread that starts or loads, or 0.
static atomic_bool exiting, start_is_barred;
static atomic_int start_waiters;
static atomic_bool is_loading;  // A routine's code, in the background.

// Set before `state` leaves REASON_STARTING, where the start failed.
static struct error start_failure;
static atomic_bool failure_is_wanted;

bool lifecycle_is_ready(enum reason *obstacle) {
  int now = atomic_load(&state);
  if (now != READY) *obstacle = (enum reason)now;
  return now == READY;
}

struct route_facts lifecycle_gather_facts(const struct cpu_blas *cpu, int thread_backend,
                                          const struct call *call) {
  // The state is read first, so that a ready GPU never comes with the estimate from before its
  // start.
  enum reason obstacle = REASON_NOT_STARTED;
  bool is_ready = lifecycle_is_ready(&obstacle);
  struct route_facts facts = facts_gather(cpu, thread_backend, call);
  facts.gpu_is_ready = is_ready;
  facts.gpu_obstacle = obstacle;
  if (!is_ready && facts.may_have_gpu) facts.process_age = process_age_at(clock_seconds());
  if (!is_ready && obstacle == REASON_NOT_STARTED && atomic_load(&start_is_barred))
    facts.may_have_gpu = false;
  routine_code_read(call_routine(call), &facts);
  return facts;
}

// CUDA reserves many gigabytes of addresses, which the program may need later.
bool lifecycle_bars_start(void) {
  bool bars = atomic_load(&state) == REASON_NOT_STARTED && !settings_get()->gpu_count &&
              topology_limits_address_space();
  if (bars) atomic_store(&start_is_barred, true);
  return bars;
}

static THREAD_LOCAL bool is_starter;  // The driver may fork a helper as it starts.

// Starting and loading need the loader, whose lock a waiter may hold, as a constructor does.
static bool may_wait(double began) {
  return !is_starter && clock_seconds() <= began + longest_wait_seconds &&
         !loader_is_stuck(atomic_load(&starter));
}

static bool keeps_waiting(double began) {
  if (!may_wait(began)) return false;
  usleep(500);
  return true;
}

void lifecycle_wait_for_profile(void) {
  while (atomic_load(&state) == REASON_STARTING && !node_profile_if_loaded() &&
         may_wait(atomic_load(&start_began))) {
    nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
  }
}

static void wait_for_start(void) {
  while (atomic_load(&state) == REASON_STARTING && keeps_waiting(atomic_load(&start_began)))
    continue;
}

static void wait_for_both(void *unused) {
  (void)unused;
  wait_for_start();
  double began = clock_seconds();
  while (atomic_load(&is_loading) && keeps_waiting(began)) continue;
}

static void wait_for_loading(void) {
  if (atomic_load(&state) != REASON_STARTING && !atomic_load(&is_loading)) return;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  stack_run(wait_for_both, NULL);
  thread_restore_interrupts(&interrupts);
}

static void disown_after_fork(void) {
  atomic_store(&is_loading, false);
  placement_disown();
  int now = atomic_load(&state);
  if (now == READY || now == REASON_STARTING) atomic_store(&state, REASON_FORKED);
}

// Ends all use of CUDA before its own exit handlers take it apart.
static void withdraw_at_exit(void) {
  atomic_store(&exiting, true);
  wait_for_loading();
  int ready = READY;
  if (!atomic_compare_exchange_strong(&state, &ready, REASON_EXITING)) return;
  if (team_is_at_work()) return;  // A crash handler is exiting; that call will never end.
  pool_close();
}

static void withdraw_with_main_thread(void *unused) {
  (void)unused;
  withdraw_at_exit();
}

// glibc runs the exiting thread's destructors before any exit handler, even those that CUDA
// registers while it starts. Other threads end at any time, so only the main one qualifies.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *address_in_library);

static void watch_forks(void) { pthread_atfork(wait_for_loading, NULL, disown_after_fork); }

static bool claim_start(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, watch_forks);
  int idle = REASON_NOT_STARTED;
  if (atomic_load(&state) == idle) atomic_store(&start_began, clock_seconds());
  if (!atomic_compare_exchange_strong(&state, &idle, REASON_STARTING)) return false;
  atexit(withdraw_at_exit);
  if (thread_id() == getpid() && loader_is_free(LOADER_LOOK_UP)) {  // Registering takes its lock.
    __cxa_thread_atexit_impl(withdraw_with_main_thread, NULL, &start_failure);
  }
  return true;
}

static void check_kernel_settings(const struct settings *settings, const struct gpu *gpu) {
  bool asked = *settings->kernel;
  for (int i = 0; i <= ROUTINE_COUNT; i++) asked |= settings->backends[i] == BACKEND_KERNEL;
  if (asked && *gpu->properties.without_kernels) {
    message_warn("no in-house kernel can run, so cuBLAS does: %s", gpu->properties.without_kernels);
  } else {
    kernel_setting_check(settings, gpu->api);
  }
}

// A call that waits for the start is not kept waiting for the solver's other routines.
static void prepare_expected_routines(void) {
  for (int routine = 0; routine < ROUTINE_COUNT && !atomic_load(&exiting); routine++) {
    if (!routine_table[routine].family || !atomic_load(&start_waiters))
      routine_code_prepare_if_expected(routine);
  }
}

// NULL if none opens, or the process is exiting.
static const struct gpu *open_in_turn(const struct device_api *api) {
  static struct placed_gpu placed[MOST_GPUS];
  const struct gpu *gpu = NULL;
  int turn = start_turn_await(settings_get()->plugin, &exiting);
  if (!atomic_load(&exiting)) {
    int count = placement_choose(api, atomic_load(&failure_is_wanted), placed, &start_failure);
    atexit(withdraw_at_exit);  // Again, to come before the handlers that the step added.
    if (!atomic_load(&exiting)) gpu = pool_open(api, placed, count, &start_failure);
  }
  start_turn_end(turn);
  return gpu;
}

// Returns the next state. An exit waits for one step of this, not for all.
static int open_gpu(void) {
  const struct settings *settings = settings_get();
  if (!*settings->plugin && !topology_has_gpu()) {
    error_set(&start_failure,
              "no NVIDIA GPU is visible; check nvidia-smi and CUDA_VISIBLE_DEVICES");
    return REASON_NO_GPU;
  }
  if (!atomic_load(&start_waiters)) node_profile();
  if (atomic_load(&exiting)) return REASON_EXITING;
  const struct device_api *api = plugin_load(setting_or_null(settings->plugin), &start_failure);
  if (!api) return REASON_NO_GPU;
  atexit(withdraw_at_exit);
  peers_announce();
  const struct gpu *gpu = open_in_turn(api);
  if (!gpu) return atomic_load(&exiting) ? REASON_EXITING : REASON_NO_GPU;
  check_kernel_settings(settings, gpu);
  const struct device_properties properties = pool_properties();
  node_learn_gpu(&properties);
  routine_code_set_cublas_seconds(properties.cublas_loading_seconds);
  prepare_expected_routines();
  atexit(withdraw_at_exit);
  return READY;
}

static void report_start_failure(int outcome) {
  static atomic_bool reported;
  if (outcome == REASON_NO_GPU && atomic_load(&failure_is_wanted) &&
      !atomic_exchange(&reported, true)) {
    message_warn("cannot use the GPU, so calls stay on the CPU: %s", start_failure.text);
  }
}

// As CUDA loads, it opens descriptors and writes a cache. Neither may reach the program.
struct loading {
  unsigned reserved;
  struct write_signals signals;
};

// By the thread that set a job off. A file that it has open for a moment, as it waits, would hide a
// closed descriptor from the job's own look.
static atomic_uint reserved_for_job;

static void begin_loading(struct loading *loading) {
  loading->reserved = descriptors_reserve_standard();
  if (is_starter) loading->reserved |= atomic_exchange(&reserved_for_job, 0);
  thread_hold_write_signals(&loading->signals);
}

static void end_loading(const struct loading *loading) {
  thread_drop_write_signals(&loading->signals, true);
  descriptors_release_standard(loading->reserved);
}

static void start(void *unused) {
  (void)unused;
  struct loading loading;
  is_starter = true;
  atomic_store(&starter, thread_id());
  begin_loading(&loading);
  int next = open_gpu();
  end_loading(&loading);
  atomic_store(&starter, 0);
  report_start_failure(next);  // Before a waiter can go on, and end the program.
  atomic_store(&state, next);
  is_starter = false;
}

static void *run_job(void *job) {
  float_mode_set(FLOAT_MODE_DEFAULT);
  sched_setaffinity(0, sizeof(cpu_set_t), node_allowed_cpus());
  ((stack_job *)job)(NULL);
  return NULL;
}

static void run_in_background(stack_job *job) {
  pthread_t thread;
  atomic_fetch_or(&reserved_for_job, descriptors_reserve_standard());
  if (thread_start(&thread, "switchblas-open", run_job, (void *)job)) {
    pthread_detach(thread);
  } else {
    stack_run(job, NULL);
  }
}

// Other calls see the GPU as taken meanwhile.
static void load(void *unused) {
  (void)unused;
  struct loading loading;
  is_starter = true;
  atomic_store(&starter, thread_id());
  history_join_queue(ROUTE_LOADING_SECONDS);
  begin_loading(&loading);
  for (int routine = 0; routine < ROUTINE_COUNT && !atomic_load(&exiting); routine++)
    routine_code_load_if_wanted(routine);
  atexit(withdraw_at_exit);  // Before the libraries'.
  end_loading(&loading);
  history_leave_queue(ROUTE_LOADING_SECONDS);
  atomic_store(&starter, 0);
  is_starter = false;
  atomic_store(&is_loading, false);
}

void lifecycle_load_in_background(int routine) {
  routine_code_want(routine);
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  if (!atomic_exchange(&is_loading, true)) run_in_background(load);
  thread_restore_interrupts(&interrupts);
}

void lifecycle_start_in_background(bool asked) {
  if (asked) atomic_store(&failure_is_wanted, true);
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  if (claim_start()) run_in_background(start);
  thread_restore_interrupts(&interrupts);
}

// A thread can give up waiting for another that waits for the loader, but not its own wait.
static void start_and_wait(void *unused) {
  bool may_be_constructor = loader_is_held_here() || !loader_locks_are_found();
  atomic_fetch_add(&start_waiters, 1);
  if (claim_start()) may_be_constructor ? start(unused) : run_in_background(start);
  // The start leaves this to its waiters, who have nothing else to do.
  if (!node_profile_if_loaded() && loader_is_free(LOADER_LOAD) && history_claim_profile())
    node_profile();
  wait_for_start();
  atomic_fetch_sub(&start_waiters, 1);
}

void lifecycle_start_and_wait(bool asked) {
  if (atomic_load(&state) == READY) return;
  if (asked) atomic_store(&failure_is_wanted, true);
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  stack_run(start_and_wait, NULL);
  thread_restore_interrupts(&interrupts);
  report_start_failure(atomic_load(&state));
}

bool lifecycle_has_loader(int routine, bool waits) {
  enum loader_use use = routine_code_is_loaded(routine) ? LOADER_LOOK_UP : LOADER_LOAD;
  if (loader_is_free(use)) return true;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  bool is_free = waits && loader_wait(use);
  thread_restore_interrupts(&interrupts);
  return is_free;
}

static bool run_first_call(struct strip_queue *queue) {
  struct loading loading;
  begin_loading(&loading);
  bool ran = pool_run(queue);
  end_loading(&loading);
  if (ran && routine_code_note_call(call_routine(queue->call), &queue->plan))
    atexit(withdraw_at_exit);  // Before the libraries'.
  return ran;
}

bool lifecycle_offload(struct strip_queue *queue) {
  if (atomic_load(&state) != READY) return false;
  bool ran =
      routine_code_is_loaded(call_routine(queue->call)) ? pool_run(queue) : run_first_call(queue);
  int ready = READY;
  if (pool_size() == 0) atomic_compare_exchange_strong(&state, &ready, REASON_GPU_FAILED);
  return ran;
}

// A child that was forked meanwhile never asks, since the library's state there is unknown.
static bool estimate_round_trip(double *seconds) {
  static atomic_bool is_asking;
  if (atomic_exchange(&is_asking, true)) return false;
  struct error ignored;
  const struct device_api *api = plugin_load(setting_or_null(settings_get()->plugin), &ignored);
  if (api) *seconds = api->estimate_round_trip();
  if (*seconds > ROUTE_LONGEST_ROUND_TRIP_SECONDS) *seconds = ROUTE_LONGEST_ROUND_TRIP_SECONDS;
  atomic_store(&is_asking, false);
  return true;
}

void lifecycle_time_round_trip(int routine) {
  if (!lifecycle_has_loader(routine, false)) return;
  struct blocked_interrupts interrupts;
  struct loading loading;
  double seconds = 0;
  thread_block_interrupts(&interrupts);
  begin_loading(&loading);
  int now = atomic_load(&state);
  if (now == READY ? pool_time_round_trip(&seconds)
                   : now == REASON_NOT_STARTED && estimate_round_trip(&seconds))
    live_timings_note_round_trip(seconds, clock_seconds());
  end_loading(&loading);
  thread_restore_interrupts(&interrupts);
}

static void release_memory(void *unused) {
  (void)unused;
  pool_release_memory();
}

void lifecycle_release_memory(void) {
  if (atomic_load(&state) != READY) return;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  stack_try_run(release_memory, NULL);
  thread_restore_interrupts(&interrupts);
}
