#include "src/runtime/pool.h"

#include <stdatomic.h>

#include "src/base/clock.h"
#include "src/base/loader_lock.h"
#include "src/base/message.h"
#include "src/call/call_text.h"
#include "src/offload/warm_up.h"
#include "src/route/correction.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"

enum { MOST_FAILURES_IN_A_ROW = 3 };

static struct member {
  struct gpu gpu;
  bool busy, dropped;
  int failures_in_a_row;
} members[MOST_GPUS];
static int member_count;
static atomic_int working;

// For `busy`, `dropped` and what follows.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool closed;
static struct waiter {
  struct waiter *next;
} * first_waiter;  // Callers are served in order, so that none starves.

// False if the wait may never end, because a GPU's user is waiting for the loader.
static bool wait_for_change(void) {
  enum { PATIENCE_NANOSECONDS = 20000000 };
  const struct timespec end = clock_deadline(PATIENCE_NANOSECONDS);
  return pthread_cond_timedwait(&changed, &lock, &end) == 0 || !loader_is_stuck(0);
}

// The pointer to a waiter, or for NULL the end of the list.
static struct waiter **link_to(const struct waiter *waiter) {
  struct waiter **link = &first_waiter;
  while (*link != waiter) link = &(*link)->next;
  return link;
}

const struct gpu *pool_open(const struct device_api *api, const struct placed_gpu *placed,
                            int count, struct error *error) {
  int failures = 0;
  for (int i = 0; i < count; i++) {
    struct gpu *gpu = &members[member_count].gpu;
    if (gpu_open(api, placed[i].index, settings_get()->gpu_memory, node_allowed_cpus(), gpu,
                 error)) {
      gpu_keep_near(gpu, &placed[i].near);
      member_count++;
    } else {
      failures++;
    }
  }
  if (failures && member_count) {
    message_warn("%sGPUS: using %d of the %d GPUs: %s", SETTINGS_PREFIX, member_count, count,
                 error->text);
  }
  if (!member_count) placement_disown();
  atomic_store(&working, member_count);
  return member_count ? &members[0].gpu : NULL;
}

struct device_properties pool_properties(void) {
  struct device_properties all = members[0].gpu.properties;
  for (int i = 1; i < member_count; i++) {
    const struct device_properties *one = &members[i].gpu.properties;
    if (one->single_flops < all.single_flops) all.single_flops = one->single_flops;
    if (one->double_flops < all.double_flops) all.double_flops = one->double_flops;
    if (!text_equal(one->name, all.name)) text_format(all.name, sizeof all.name, "unlike GPUs");
  }
  return all;
}

// Ranks come and go, so this is done for each call.
static void share_memory(struct gpu *gpu) {
  int sharers = placement_memory_sharers() - 1;
  for (int i = 0; i < member_count; i++) sharers += members[i].gpu.index == gpu->index;
  gpu_share_memory(gpu, sharers);
}

int pool_size(void) { return atomic_load(&working); }

static int count_busy(void) {
  int busy = 0;
  for (int i = 0; i < member_count; i++) busy += members[i].busy;
  return busy;
}

// Returns how many GPUs are busy with these; 0 if it took none.
static int acquire(struct strip_queue *queue, int wanted) {
  queue->worker_count = 0;
  pthread_mutex_lock(&lock);
  struct waiter own = {NULL};
  *link_to(NULL) = &own;
  while (!closed && pool_size() > 0) {
    for (int i = 0; first_waiter == &own && i < member_count && queue->worker_count < wanted; i++) {
      if (members[i].busy || members[i].dropped) continue;
      members[i].busy = true;
      queue->workers[queue->worker_count++].gpu = &members[i].gpu;
    }
    if (queue->worker_count || !wait_for_change()) break;
  }
  int busy = queue->worker_count ? count_busy() : 0;
  *link_to(&own) = own.next;
  if (busy < pool_size()) pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
  return busy;
}

static void release(struct member *member, bool drops) {
  pthread_mutex_lock(&lock);
  member->busy = false;
  member->dropped = drops;
  atomic_fetch_sub(&working, drops);
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}

// Whether the GPU is to be dropped.
static bool judge_health(struct member *member, const struct worker *worker,
                         const struct call *call) {
  const struct offload *offload = &worker->offload;
  if (offload->status == OFFLOAD_DONE && worker->flops > 0) member->failures_in_a_row = 0;
  if (offload->status < OFFLOAD_FAILED) return false;
  if (offload->status == OFFLOAD_FAILED && ++member->failures_in_a_row < MOST_FAILURES_IN_A_ROW)
    return false;
  if (offload->status == OFFLOAD_FAILED) gpu_release_memory(&member->gpu);
  char words[256];
  struct text text = text_in(words, sizeof words);
  call_print(call, &text);
  message_warn(
      "GPU %d failed (%s) in %s; the CPU finishes this call, and no later one uses that GPU",
      member->gpu.index, offload->error.text, words);
  return true;
}

bool pool_run(struct strip_queue *queue) {
  struct plan *plan = &queue->plan;
  plan->gpus = (int)min64(plan->gpus, member_count);
  // Any thread of a call may be the one that submits a step, for which cuBLAS may need the loader.
  bool keeps_to_caller = loader_is_held_here();
  if (keeps_to_caller) {
    plan->staging.threads = 1;
    plan->cpu_share = 0;
  }
  int busy = acquire(queue, keeps_to_caller ? 1 : strip_queue_most_gpus(queue->call, plan));
  if (!busy) return false;
  plan->staging.threads = (int)max64(plan->staging.threads / busy, 1);
  for (int i = 0; i < queue->worker_count; i++) share_memory(queue->workers[i].gpu);
  strip_queue_run(queue);
  for (int i = 0; i < queue->worker_count; i++) {
    struct member *member = (struct member *)queue->workers[i].gpu;  // Its first field.
    release(member, judge_health(member, &queue->workers[i], queue->call));
  }
  return true;
}

// Waits for one GPU. False if it cannot be had.
static bool take(struct member *member) {
  pthread_mutex_lock(&lock);
  while (member->busy && wait_for_change()) continue;
  bool usable = !member->busy && !closed && !member->dropped;
  if (usable) member->busy = true;
  pthread_mutex_unlock(&lock);
  return usable;
}

void pool_warm_up(int routine, const struct plan *plan) {
  for (struct member *member = members; member < members + member_count; member++) {
    if (!take(member)) continue;
    share_memory(&member->gpu);
    warm_up_routine(&member->gpu, routine, plan);
    release(member, false);
  }
}

// The first kernel after a rest may wait for its code, or for the GPU to wake.
static bool time_round_trip(struct gpu *gpu, double *seconds) {
  return gpu_time_round_trip(gpu, ROUTE_LONGEST_ROUND_TRIP_SECONDS, seconds) &&
         (*seconds <= ROUTE_IDLE_ROUND_TRIP_SECONDS ||
          gpu_time_round_trip(gpu, ROUTE_LONGEST_ROUND_TRIP_SECONDS, seconds));
}

bool pool_time_round_trip(double *seconds) {
  struct member *member = members;
  pthread_mutex_lock(&lock);
  while (member < members + member_count && (member->busy || member->dropped)) member++;
  bool is_free = member < members + member_count && !closed && !first_waiter;
  if (is_free) member->busy = true;
  pthread_mutex_unlock(&lock);
  if (!is_free) return false;
  bool is_timed = time_round_trip(&member->gpu, seconds);
  release(member, false);
  return is_timed;
}

void pool_release_memory(void) {
  for (struct member *member = members; member < members + member_count; member++) {
    if (!take(member)) continue;
    gpu_release_memory(&member->gpu);
    release(member, false);
  }
}

void pool_close(void) {
  pthread_mutex_lock(&lock);
  closed = true;
  pthread_cond_broadcast(&changed);
  while (count_busy() && wait_for_change()) continue;
  pthread_mutex_unlock(&lock);
}
