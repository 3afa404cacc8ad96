#include "src/offload/strip_queue.h"

enum {
  STRIP_WIDTH = 256,
  CPU_TURNS = 6,  // The CPU takes its share in pieces, so that it is never long the last to finish.
};

// A GPU holds back the rest of its share at first, in case the CPU is quicker than predicted.
static const double first_gpu_turn = 0.85;

static int strips_of(const struct call *call, const struct plan *plan) {
  return strip_count(call, plan->forced_tile ? plan->forced_tile : STRIP_WIDTH);
}

int strip_queue_most_gpus(const struct call *call, const struct plan *plan) {
  return (int)clamp64(plan->gpus, 1, strips_of(call, plan));
}

// Takes `wanted` strips, or the rest if that is at least `fewest`, as calls. -1 if it takes none.
static int take(struct strip_queue *queue, int wanted, int fewest, struct call *calls) {
  int first = __atomic_load_n(&queue->next_strip, __ATOMIC_RELAXED);
  int end;
  do {
    end = (int)min64(first + wanted, queue->strips);
    if (end - first < fewest) return -1;
  } while (!__atomic_compare_exchange_n(&queue->next_strip, &first, end, false, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED));
  return strip_calls(queue->call, queue->strips, first, end, calls);
}

// Each turn uploads the inputs that all strips share, so turns are few. Without the CPU they are
// equal, and the same however many GPUs are free: the result's bits do not depend on that.
static int gpu_turn(const struct strip_queue *queue, bool is_first) {
  double cpu_share = queue->plan.cpu_share;
  if (cpu_share == 0)
    return (int)divide_up(queue->strips, strip_queue_most_gpus(queue->call, &queue->plan));
  double left = is_first ? first_gpu_turn * queue->strips
                         : queue->strips - __atomic_load_n(&queue->next_strip, __ATOMIC_RELAXED);
  return (int)(left * (1 - cpu_share) / queue->worker_count) + 1;
}

static void work_on_gpu(struct strip_queue *queue, struct worker *worker) {
  for (bool is_first = true;; is_first = false) {
    worker->calls_done = 0;
    worker->call_count = take(queue, gpu_turn(queue, is_first), 1, worker->calls);
    if (worker->call_count < 0) return;
    for (; worker->calls_done < worker->call_count; worker->calls_done++) {
      const struct call *call = &worker->calls[worker->calls_done];
      struct offload *offload = &worker->offload;
      offload_run(worker->gpu, call, &queue->plan, offload);
      worker->flops += offload->gpu_share * call_flops(call);
      if (!worker->kernel && offload->gpu_share > 0) worker->kernel = offload->kernel;
      if (offload->status != OFFLOAD_DONE) return;
    }
  }
}

static void work_on_cpu(struct strip_queue *queue, int wanted, int fewest) {
  struct call calls[STRIP_MOST_CALLS];
  for (int count; (count = take(queue, wanted, fewest, calls)) >= 0;) {
    for (int i = 0; i < count; i++) cpu_run(queue->cpu->routines, &calls[i]);
  }
}

// The CPU library is called on the program's own thread alone, whose settings it may depend on.
static void work(void *argument) {
  struct strip_queue *queue = argument;
  if (queue->plan.cpu_share > 0 && pthread_equal(pthread_self(), queue->caller)) {
    int turn = (int)max64((int64_t)(queue->plan.cpu_share * queue->strips / CPU_TURNS), 1);
    work_on_cpu(queue, turn, turn);
  }
  for (int i;
       (i = __atomic_fetch_add(&queue->next_worker, 1, __ATOMIC_RELAXED)) < queue->worker_count;) {
    work_on_gpu(queue, &queue->workers[i]);
  }
}

void strip_queue_run(struct strip_queue *queue) {
  queue->strips = strips_of(queue->call, &queue->plan);
  queue->next_strip = queue->next_worker = 0;
  queue->caller = pthread_self();
  for (int i = 0; i < queue->worker_count; i++) {
    queue->workers[i] = (struct worker){queue->workers[i].gpu};
  }
  // One strip would be far more than the CPU's share.
  if (queue->plan.cpu_share * queue->strips < 2) queue->plan.cpu_share = 0;
  int threads = queue->worker_count + (queue->plan.cpu_share > 0);
  if (threads == 1) {
    work(queue);
  } else {
    team_run(queue->workers[0].gpu->drivers, threads, threads, work, queue);
  }
}

void strip_queue_finish(struct strip_queue *queue) {
  for (struct worker *worker = queue->workers; worker < queue->workers + queue->worker_count;
       worker++) {
    if (worker->offload.status == OFFLOAD_DONE) continue;
    offload_recover(queue->cpu, &worker->calls[worker->calls_done], &worker->offload);
    for (int i = worker->calls_done + 1; i < worker->call_count; i++) {
      cpu_run(queue->cpu->routines, &worker->calls[i]);
    }
  }
  work_on_cpu(queue, queue->strips, 1);
}

const struct worker *strip_queue_failure(const struct strip_queue *queue) {
  for (int i = 0; i < queue->worker_count; i++) {
    if (queue->workers[i].offload.status != OFFLOAD_DONE) return &queue->workers[i];
  }
  return NULL;
}
