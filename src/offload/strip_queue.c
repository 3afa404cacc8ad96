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

int spread_most_gpus(const struct call *call, const struct plan *plan) {
  return (int)clamp64(plan->gpus, 1, strips_of(call, plan));
}

// Takes `wanted` strips, or the rest if that is at least `fewest`, as calls. -1 if it takes none.
static int take(struct spread *spread, int wanted, int fewest, struct call *calls) {
  int first = __atomic_load_n(&spread->next_strip, __ATOMIC_RELAXED);
  int end;
  do {
    end = (int)min64(first + wanted, spread->strips);
    if (end - first < fewest) return -1;
  } while (!__atomic_compare_exchange_n(&spread->next_strip, &first, end, false, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED));
  return strip_calls(spread->call, spread->strips, first, end, calls);
}

// Each turn uploads the inputs that all strips share, so turns are few. Without the CPU they are
// equal, and the same however many GPUs are free: the result's bits do not depend on that.
static int gpu_turn(const struct spread *spread, bool is_first) {
  double cpu_share = spread->plan.cpu_share;
  if (cpu_share == 0)
    return (int)divide_up(spread->strips, spread_most_gpus(spread->call, &spread->plan));
  double left = is_first ? first_gpu_turn * spread->strips
                         : spread->strips - __atomic_load_n(&spread->next_strip, __ATOMIC_RELAXED);
  return (int)(left * (1 - cpu_share) / spread->worker_count) + 1;
}

static void work_on_gpu(struct spread *spread, struct worker *worker) {
  for (bool is_first = true;; is_first = false) {
    worker->calls_done = 0;
    worker->call_count = take(spread, gpu_turn(spread, is_first), 1, worker->calls);
    if (worker->call_count < 0) return;
    for (; worker->calls_done < worker->call_count; worker->calls_done++) {
      const struct call *call = &worker->calls[worker->calls_done];
      struct offload *offload = &worker->offload;
      offload_run(worker->gpu, call, &spread->plan, offload);
      worker->flops += offload->gpu_share * call_flops(call);
      if (!worker->kernel && offload->gpu_share > 0) worker->kernel = offload->kernel;
      if (offload->status != OFFLOAD_DONE) return;
    }
  }
}

static void work_on_cpu(struct spread *spread, int wanted, int fewest) {
  struct call calls[STRIP_MOST_CALLS];
  for (int count; (count = take(spread, wanted, fewest, calls)) >= 0;) {
    for (int i = 0; i < count; i++) cpu_run(spread->cpu->routines, &calls[i]);
  }
}

// The CPU library is called on the program's own thread alone, whose settings it may depend on.
static void work(void *argument) {
  struct spread *spread = argument;
  if (spread->plan.cpu_share > 0 && pthread_equal(pthread_self(), spread->caller)) {
    int turn = (int)max64((int64_t)(spread->plan.cpu_share * spread->strips / CPU_TURNS), 1);
    work_on_cpu(spread, turn, turn);
  }
  for (int i; (i = __atomic_fetch_add(&spread->next_worker, 1, __ATOMIC_RELAXED)) <
              spread->worker_count;) {
    work_on_gpu(spread, &spread->workers[i]);
  }
}

void spread_run(struct spread *spread) {
  spread->strips = strips_of(spread->call, &spread->plan);
  spread->next_strip = spread->next_worker = 0;
  spread->caller = pthread_self();
  for (int i = 0; i < spread->worker_count; i++) {
    spread->workers[i] = (struct worker){spread->workers[i].gpu};
  }
  // One strip would be far more than the CPU's share.
  if (spread->plan.cpu_share * spread->strips < 2) spread->plan.cpu_share = 0;
  int threads = spread->worker_count + (spread->plan.cpu_share > 0);
  if (threads == 1) {
    work(spread);
  } else {
    team_run(spread->workers[0].gpu->drivers, threads, threads, work, spread);
  }
}

void spread_finish(struct spread *spread) {
  for (struct worker *worker = spread->workers; worker < spread->workers + spread->worker_count;
       worker++) {
    if (worker->offload.status == OFFLOAD_DONE) continue;
    offload_recover(spread->cpu, &worker->calls[worker->calls_done], &worker->offload);
    for (int i = worker->calls_done + 1; i < worker->call_count; i++) {
      cpu_run(spread->cpu->routines, &worker->calls[i]);
    }
  }
  work_on_cpu(spread, spread->strips, 1);
}

const struct worker *spread_failure(const struct spread *spread) {
  for (int i = 0; i < spread->worker_count; i++) {
    if (spread->workers[i].offload.status != OFFLOAD_DONE) return &spread->workers[i];
  }
  return NULL;
}
