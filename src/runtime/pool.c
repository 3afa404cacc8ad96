#include "src/runtime/pool.h"

#include <stdatomic.h>

#include "src/base/message.h"
#include "src/offload/warm_up.h"
#include "src/runtime/node.h"
#include "src/runtime/placement.h"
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
static unsigned next_ticket, now_serving;  // Callers are served in order, so that none starves.

const struct gpu *pool_open(const struct device_api *api, bool asked, struct error *error) {
  static struct placed_gpu placed[MOST_GPUS];
  int count = placement_choose(api, asked, placed, error);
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

// Ranks come and go, so this is done for each call.
static void share_memory(struct gpu *gpu) {
  int sharers = placement_sharing().ranks_on_gpu - 1;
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
  for (unsigned ticket = next_ticket++; !closed && pool_size() > 0;) {
    for (int i = 0; ticket == now_serving && i < member_count && queue->worker_count < wanted;
         i++) {
      if (members[i].busy || members[i].dropped) continue;
      members[i].busy = true;
      queue->workers[queue->worker_count++].gpu = &members[i].gpu;
    }
    if (queue->worker_count) break;
    pthread_cond_wait(&changed, &lock);
  }
  int busy = queue->worker_count ? count_busy() : 0;
  now_serving++;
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
static bool judge_health(struct member *member, const struct worker *worker) {
  const struct offload *offload = &worker->offload;
  if (offload->status == OFFLOAD_DONE && worker->flops > 0) member->failures_in_a_row = 0;
  if (offload->status < OFFLOAD_FAILED) return false;
  if (offload->status == OFFLOAD_FAILED && ++member->failures_in_a_row < MOST_FAILURES_IN_A_ROW)
    return false;
  if (offload->status == OFFLOAD_FAILED) gpu_release_memory(&member->gpu);
  message_warn("GPU %d failed (%s); the CPU finishes this call, and no later one uses that GPU",
               member->gpu.index, offload->error.text);
  return true;
}

bool pool_run(struct strip_queue *queue) {
  struct plan *plan = &queue->plan;
  plan->gpus = (int)min64(plan->gpus, member_count);
  int busy = acquire(queue, strip_queue_most_gpus(queue->call, plan));
  if (!busy) return false;
  plan->staging.threads = (int)max64(plan->staging.threads / busy, 1);
  for (int i = 0; i < queue->worker_count; i++) share_memory(queue->workers[i].gpu);
  strip_queue_run(queue);
  for (int i = 0; i < queue->worker_count; i++) {
    struct member *member = (struct member *)queue->workers[i].gpu;  // Its first field.
    release(member, judge_health(member, &queue->workers[i]));
  }
  return true;
}

// Waits for one GPU. False if it is of no more use.
static bool take(struct member *member) {
  pthread_mutex_lock(&lock);
  while (member->busy) pthread_cond_wait(&changed, &lock);
  bool usable = member->busy = !closed && !member->dropped;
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
  while (count_busy()) pthread_cond_wait(&changed, &lock);
  pthread_mutex_unlock(&lock);
}
