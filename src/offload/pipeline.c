// Every thread runs the same loop. Filling and committing are parallel: threads claim shares of a
// slot, so that a slot is ready early and transfers can still be large. Uploading, computing and
// downloading are serial: whichever thread is free takes that stage's lock and moves it on. The
// stages talk through counters that only grow.
#include "src/offload/pipeline.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <time.h>

#include "src/base/arithmetic.h"
#include "src/base/clock.h"
#include "src/base/processor.h"
#include "src/offload/copy.h"

enum { WINDOW = STAGING_MAX_DEPTH, CACHE_LINE = 128, COLUMN_BITS = 32 };
_Static_assert(3 * WINDOW <= DEVICE_EVENTS, "each stage needs a window of events");

#define SMALLEST_SHARE_BYTES (32 * KIB)
#define LARGEST_SHARE_BYTES (256 * KIB)
#define BYTES_WORTH_A_THREAD (128 * KIB)
#define LARGER_THAN_CACHES (8 * MIB)  // Such an output is of no use in the cache.

// A thread without work spins this long, since waking costs more than most waits; then it naps.
static const double spin_seconds = 400e-6;
static const struct timespec nap = {.tv_nsec = 40000};

// A serial stage. Entry i uses event first_event + i % WINDOW.
struct stage {
  alignas(CACHE_LINE) atomic_bool taken;
  int first_event;
  int64_t issued;
  alignas(CACHE_LINE) _Atomic int64_t finished;
};

// One direction's slots. Transfer i uses slot i % slot_count.
struct ring {
  const struct transfer *transfers;
  int64_t count;
  char *slots;
  alignas(CACHE_LINE) _Atomic int64_t cursor;  // The next transfer and column to claim.
  struct {
    alignas(CACHE_LINE) _Atomic int64_t columns;
  } copied[WINDOW];
};

struct pipeline {
  struct gpu *gpu;
  const struct call *call;
  const struct plan *plan;
  const struct schedule *schedule;
  struct error *error;
  int64_t slot_bytes, slot_count, share_bytes;
  bool stream_input, stream_output;
  int kernel;
  double kernel_flops;
  struct ring up, down;
  struct stage upload, compute, download;
  alignas(CACHE_LINE) _Atomic int64_t committed;
  atomic_bool failed;
};

static bool succeeded(struct pipeline *pipeline, enum device_status status) {
  if (status == DEVICE_OK) return true;
  if (!atomic_exchange(&pipeline->failed, true)) {
    error_set(pipeline->error, "%s", pipeline->gpu->api->last_error());
  }
  return false;
}

static char *slot_of(const struct pipeline *pipeline, const struct ring *ring, int64_t index) {
  return ring->slots + index % pipeline->slot_count * pipeline->slot_bytes;
}

// Whether all of a transfer's shares are done. If so, its counter is reset for the next user.
static bool take_if_copied(struct ring *ring, int64_t index) {
  _Atomic int64_t *columns = &ring->copied[index % WINDOW].columns;
  if (atomic_load(columns) != ring->transfers[index].block.columns) return false;
  atomic_store(columns, 0);
  return true;
}

// Follows a submission with the event that will confirm it.
static bool issue(struct pipeline *pipeline, struct stage *stage, int stream,
                  enum device_status submitted) {
  const struct gpu *gpu = pipeline->gpu;
  int event = stage->first_event + (int)(stage->issued % WINDOW);
  if (!succeeded(pipeline, submitted) ||
      !succeeded(pipeline, gpu->api->record(gpu->device, stream, event))) {
    return false;
  }
  stage->issued++;
  return true;
}

static bool confirm_oldest(struct pipeline *pipeline, struct stage *stage) {
  const struct gpu *gpu = pipeline->gpu;
  int64_t oldest = atomic_load(&stage->finished);
  if (oldest == stage->issued) return false;
  enum device_status status =
      gpu->api->query(gpu->device, stage->first_event + (int)(oldest % WINDOW));
  if (status == DEVICE_PENDING || !succeeded(pipeline, status)) return false;
  atomic_store(&stage->finished, oldest + 1);
  return true;
}

static bool issue_upload(struct pipeline *pipeline) {
  const struct gpu *gpu = pipeline->gpu;
  int64_t index = pipeline->upload.issued;
  if (index == pipeline->up.count) return false;
  const struct transfer *transfer = &pipeline->up.transfers[index];
  if (atomic_load(&pipeline->compute.finished) < transfer->after_steps ||
      !take_if_copied(&pipeline->up, index)) {
    return false;
  }
  size_t bytes = (size_t)schedule_packed_bytes(pipeline->call->precision, &transfer->block);
  return issue(
      pipeline, &pipeline->upload, DEVICE_UPLOAD_STREAM,
      gpu->api->copy(gpu->device, DEVICE_UPLOAD_STREAM, gpu->arena.data + transfer->device_offset,
                     slot_of(pipeline, &pipeline->up, index), bytes));
}

static bool issue_step(struct pipeline *pipeline) {
  const struct gpu *gpu = pipeline->gpu;
  int64_t index = pipeline->compute.issued;
  if (index == pipeline->schedule->step_count) return false;
  const struct step *step = &pipeline->schedule->steps[index];
  if (index == atomic_load(&pipeline->compute.finished) + WINDOW ||
      atomic_load(&pipeline->upload.finished) < step->after_uploads ||
      atomic_load(&pipeline->download.finished) < step->after_downloads) {
    return false;
  }
  struct call call = step->call;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call.operands[operand].data = gpu->arena.data + step->offsets[operand];
  }
  int kernel = engine_choose(gpu->api, gpu->device, pipeline->plan, &call).kernel;
  if (kernel != DEVICE_CUBLAS && call_flops(&call) > pipeline->kernel_flops) {
    pipeline->kernel = kernel;
    pipeline->kernel_flops = call_flops(&call);
  }
  int stream = DEVICE_FIRST_COMPUTE_STREAM + (int)(step->lane % DEVICE_COMPUTE_STREAMS);
  return issue(pipeline, &pipeline->compute, stream,
               gpu->api->compute(gpu->device, stream, &call, kernel));
}

static bool issue_download(struct pipeline *pipeline) {
  const struct gpu *gpu = pipeline->gpu;
  int64_t index = pipeline->download.issued;
  int64_t committed = atomic_load(&pipeline->committed);
  while (committed < index && take_if_copied(&pipeline->down, committed)) {
    atomic_store(&pipeline->committed, ++committed);
  }
  if (index == pipeline->down.count || index == committed + pipeline->slot_count) return false;
  const struct transfer *transfer = &pipeline->down.transfers[index];
  if (atomic_load(&pipeline->compute.finished) < transfer->after_steps) return false;
  size_t bytes = (size_t)schedule_packed_bytes(pipeline->call->precision, &transfer->block);
  return issue(
      pipeline, &pipeline->download, DEVICE_DOWNLOAD_STREAM,
      gpu->api->copy(gpu->device, DEVICE_DOWNLOAD_STREAM, slot_of(pipeline, &pipeline->down, index),
                     gpu->arena.data + transfer->device_offset, bytes));
}

// Moves a serial stage as far as it goes, unless another thread is at it.
static bool advance(struct pipeline *pipeline, struct stage *stage,
                    bool (*issue_next)(struct pipeline *)) {
  if (atomic_load(&stage->taken) || atomic_exchange(&stage->taken, true)) return false;
  bool moved = false;
  while (!atomic_load(&pipeline->failed)) {
    bool issued = issue_next(pipeline);
    if (!confirm_oldest(pipeline, stage) && !issued) break;
    moved = true;
  }
  atomic_store(&stage->taken, false);
  return moved;
}

static bool may_fill(struct pipeline *pipeline, int64_t index) {
  return index < atomic_load(&pipeline->upload.finished) + pipeline->slot_count &&
         atomic_load(&pipeline->committed) >= pipeline->up.transfers[index].after_downloads &&
         !atomic_load(&pipeline->failed);
}

// A confirmed download is committed whole even after a failure: it is the unit of recovery.
static bool may_commit(struct pipeline *pipeline, int64_t index) {
  return index < atomic_load(&pipeline->download.finished);
}

// Claims and copies the next share of a ring, if one is ready.
static bool copy_share(struct pipeline *pipeline, struct ring *ring) {
  enum precision precision = pipeline->call->precision;
  bool upward = ring == &pipeline->up;
  for (int64_t cursor = atomic_load(&ring->cursor);;) {
    int64_t index = cursor >> COLUMN_BITS;
    if (index == ring->count || !(upward ? may_fill : may_commit)(pipeline, index)) return false;
    int64_t first = cursor - (index << COLUMN_BITS);
    struct block share = ring->transfers[index].block;
    int64_t column_bytes = cut_packed_ld(precision, share.rows) * precision_bytes(precision);
    int64_t left = share.columns - first;
    share.column += first;
    share.columns = clamp64(pipeline->share_bytes / column_bytes, 1, left);
    int64_t next = share.columns == left ? (index + 1) << COLUMN_BITS : cursor + share.columns;
    if (!atomic_compare_exchange_weak(&ring->cursor, &cursor, next)) continue;

    char *slot = slot_of(pipeline, ring, index) + first * column_bytes;
    if (upward) {
      copy_pack(pipeline->call, &share, slot, pipeline->stream_input);
    } else {
      copy_commit(pipeline->call, &share, slot, pipeline->stream_output);
    }
    atomic_fetch_add(&ring->copied[index % WINDOW].columns, share.columns);
    return true;
  }
}

static void wait_a_moment(double *idle_since) {
  double now = clock_seconds();
  if (*idle_since == 0) *idle_since = now;
  if (now - *idle_since > spin_seconds) {
    nanosleep(&nap, NULL);
  } else {
    for (int i = 0; i < 16; i++) processor_relax();
  }
}

static void work(void *argument) {
  struct pipeline *pipeline = argument;
  const struct gpu *gpu = pipeline->gpu;
  if (!succeeded(pipeline, gpu->api->enter(gpu->device))) return;
  double idle_since = 0;
  // A thread leaves only when no confirmed share is unclaimed, so whoever confirms the last
  // download sees it through.
  while (atomic_load(&pipeline->down.cursor) >> COLUMN_BITS < pipeline->down.count) {
    bool moved = advance(pipeline, &pipeline->upload, issue_upload);
    moved |= advance(pipeline, &pipeline->compute, issue_step);
    moved |= advance(pipeline, &pipeline->download, issue_download);
    if (copy_share(pipeline, &pipeline->up) || copy_share(pipeline, &pipeline->down) || moved) {
      idle_since = 0;
    } else if (atomic_load(&pipeline->failed)) {
      break;
    } else {
      wait_a_moment(&idle_since);
    }
  }
  gpu->api->leave(gpu->device);
}

bool pipeline_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                  const struct schedule *schedule, struct pipeline_result *result,
                  struct error *error) {
  const struct staging *staging = &plan->staging;
  int64_t ring_bytes = staging->slot_bytes * staging->depth;
  int64_t slot_bytes = round_up(schedule->largest_transfer_bytes, 64);
  int64_t bytes = cut_bytes_moved(call);
  int team_size =
      gpu->keeps_near ? (int)min64(staging->threads, CPU_COUNT(&gpu->cpus)) : staging->threads;
  int threads = (int)clamp64(bytes / BYTES_WORTH_A_THREAD, 1, team_size);
  struct pipeline pipeline = {
      .gpu = gpu,
      .call = call,
      .plan = plan,
      .schedule = schedule,
      .error = error,
      .slot_bytes = slot_bytes,
      .slot_count = min64(WINDOW, ring_bytes / slot_bytes),
      .share_bytes = clamp64(bytes / threads / 16, SMALLEST_SHARE_BYTES, LARGEST_SHARE_BYTES),
      // The link reads lines from a core's own cache at half speed. Only a ring that is kept full
      // pushes them out in time.
      .stream_input = staging->streaming || ring_bytes > bytes,
      .stream_output = call_bytes(call, OPERAND_C) > LARGER_THAN_CACHES,
      .kernel = DEVICE_CUBLAS,
      .up = {schedule->uploads, schedule->upload_count, gpu->rings.data},
      .down = {schedule->downloads, schedule->download_count, gpu->rings.data + ring_bytes},
      .compute = {.first_event = WINDOW},
      .download = {.first_event = 2 * WINDOW},
  };
  team_run(gpu->team, team_size, threads, work, &pipeline);
  *result = (struct pipeline_result){atomic_load(&pipeline.download.finished), pipeline.kernel};
  return !atomic_load(&pipeline.failed);
}
