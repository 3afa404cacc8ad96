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
#include "src/tile/packing.h"

enum { WINDOW = STAGING_MAX_DEPTH, CACHE_LINE = 128, COLUMN_BITS = 32, LAPS_TO_SETTLE = 4 };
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
  _Atomic int64_t count;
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
  struct step_runner *runner;
  struct error *error;
  int64_t slot_bytes, slot_count, share_bytes;
  bool stream_input, stream_output;
  int kernel;
  double kernel_flops;
  bool missed_cublas;
  struct ring up, down;
  struct ring journal;  // Goes through the saves.
  _Atomic int64_t unsaved_columns;
  struct stage upload, compute, download;
  alignas(CACHE_LINE) _Atomic int64_t committed;
  _Atomic int64_t step_count;
  atomic_bool has_declined;
  struct error why_declined;
  atomic_bool failed;
  enum device_status failure;
};

static bool succeeded(struct pipeline *pipeline, enum device_status status) {
  if (status == DEVICE_OK) return true;
  if (!atomic_exchange(&pipeline->failed, true)) {
    pipeline->failure = status;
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

static enum device_status queue_transfer(struct pipeline *pipeline, const struct ring *ring,
                                         int64_t index) {
  const struct gpu *gpu = pipeline->gpu;
  const struct call *call = pipeline->call;
  const struct transfer *transfer = &ring->transfers[index];
  const struct block *block = &transfer->block;
  int64_t element = precision_bytes(call->precision);
  struct matrix host = {slot_of(pipeline, ring, index), packed_ld(call->precision, block->rows)};
  if (transfer->is_direct) {
    host = (struct matrix){call_address(call, block->operand, block->row, block->column),
                           call->operands[block->operand].ld};
  }
  struct matrix device = {gpu->arena.data + transfer->device_offset, transfer->device_ld};
  bool upward = ring == &pipeline->up;
  const struct matrix *to = upward ? &device : &host;
  const struct matrix *from = upward ? &host : &device;
  struct copy copy = {to->data,
                      from->data,
                      (size_t)(block->rows * element),
                      (size_t)block->columns,
                      (size_t)(to->ld * element),
                      (size_t)(from->ld * element)};
  // One run is quicker, and may take the padding along unless that is in use.
  bool is_padding_free = !transfer->is_direct && !transfer->has_neighbours;
  if (host.ld == device.ld && (is_padding_free || host.ld == block->rows)) {
    copy.bytes += (copy.runs - 1) * copy.to_pitch;
    copy.runs = 1;
  }
  return gpu->api->copy(gpu->device, upward ? DEVICE_UPLOAD_STREAM : DEVICE_DOWNLOAD_STREAM, copy);
}

static bool issue_upload(struct pipeline *pipeline) {
  int64_t index = pipeline->upload.issued;
  if (index == pipeline->up.count) return false;
  const struct transfer *transfer = &pipeline->up.transfers[index];
  if (atomic_load(&pipeline->compute.finished) < transfer->after_steps ||
      !take_if_copied(&pipeline->up, index)) {
    return false;
  }
  return issue(pipeline, &pipeline->upload, DEVICE_UPLOAD_STREAM,
               queue_transfer(pipeline, &pipeline->up, index));
}

// So where the CPU takes over does not depend on timing.
static void end_before(struct pipeline *pipeline, int64_t step) {
  int64_t downloads = 0;
  while (downloads < pipeline->down.count &&
         pipeline->down.transfers[downloads].after_steps <= step)
    downloads++;
  error_set(&pipeline->why_declined, "%s", pipeline->gpu->api->last_error());
  pipeline->down.count = downloads;
  pipeline->step_count = step;
  pipeline->has_declined = true;
}

static bool issue_step(struct pipeline *pipeline) {
  const struct gpu *gpu = pipeline->gpu;
  int64_t index = pipeline->compute.issued;
  if (index == pipeline->step_count) return false;
  const struct scheduled_step *step = &pipeline->schedule->steps[index];
  if (index == atomic_load(&pipeline->compute.finished) + WINDOW ||
      atomic_load(&pipeline->upload.finished) < step->after_uploads ||
      atomic_load(&pipeline->download.finished) < step->after_downloads) {
    return false;
  }
  int streams = pipeline->plan->has_one_compute_stream ? 1 : DEVICE_COMPUTE_STREAMS;
  int stream = DEVICE_FIRST_COMPUTE_STREAM + (int)(step->lane % streams);
  if (step->composed) {
    enum device_status status = pipeline->runner->run(pipeline->runner, step->composed, stream);
    if (status != DEVICE_DECLINED) return issue(pipeline, &pipeline->compute, stream, status);
    end_before(pipeline, index);
    return false;
  }
  struct call call = step->call;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_is_in_place(&call, operand)) continue;
    call.operands[operand].data = gpu->arena.data + step->offsets[operand];
  }
  const struct engine engine = engine_choose(gpu->api, gpu->device, pipeline->plan, &call);
  int kernel = engine.kernel;
  pipeline->missed_cublas |= engine.is_substitute;
  if (kernel != DEVICE_CUBLAS && call_flops(&call) > pipeline->kernel_flops) {
    pipeline->kernel = kernel;
    pipeline->kernel_flops = call_flops(&call);
  }
  return issue(pipeline, &pipeline->compute, stream,
               gpu->api->compute(gpu->device, stream, &call, kernel));
}

static bool issue_download(struct pipeline *pipeline) {
  int64_t index = pipeline->download.issued;
  int64_t committed = atomic_load(&pipeline->committed);
  while (committed < index && take_if_copied(&pipeline->down, committed)) {
    atomic_store(&pipeline->committed, ++committed);
  }
  if (index == pipeline->down.count || index == committed + pipeline->slot_count) return false;
  const struct transfer *transfer = &pipeline->down.transfers[index];
  if (atomic_load(&pipeline->compute.finished) < transfer->after_steps) return false;
  return issue(
      pipeline, &pipeline->download, DEVICE_DOWNLOAD_STREAM,
      transfer->interchange ? DEVICE_OK : queue_transfer(pipeline, &pipeline->down, index));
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
         !atomic_load(&pipeline->failed) && !pipeline->has_declined;
}

// A confirmed download is committed whole even after a failure: it is the unit of recovery.
static bool may_commit(struct pipeline *pipeline, int64_t index) {
  return pipeline->down.transfers[index].confirmed_with <=
             atomic_load(&pipeline->download.finished) &&
         atomic_load(&pipeline->unsaved_columns) == 0;
}

static bool may_save(struct pipeline *pipeline, int64_t index) {
  (void)index;
  return !atomic_load(&pipeline->failed);
}

// Some columns of a transfer, which start `offset` bytes into it once it is packed.
struct share {
  struct block block;
  int64_t index, offset;
};

static void fill(struct pipeline *pipeline, const struct share *share) {
  struct ring *ring = &pipeline->up;
  if (!ring->transfers[share->index].is_direct) {
    copy_pack(pipeline->call, &share->block, slot_of(pipeline, ring, share->index) + share->offset,
              pipeline->stream_input);
  }
  atomic_fetch_add(&ring->copied[share->index % WINDOW].columns, share->block.columns);
}

static void commit(struct pipeline *pipeline, const struct share *share) {
  struct ring *ring = &pipeline->down;
  const struct call *call = pipeline->call;
  struct block block = share->block;
  if (pipeline->runner && block.operand == OPERAND_C)
    block.columns = clamp64(pipeline->runner->columns_of_c - block.column, 0, block.columns);
  const struct transfer *transfer = &ring->transfers[share->index];
  if (pipeline->runner && transfer->interchange) {
    pipeline->runner->interchange(pipeline->runner, transfer->interchange, block.column,
                                  block.column + block.columns);
  } else if (!transfer->is_direct && block.columns > 0) {
    copy_commit(call, &block, slot_of(pipeline, ring, share->index) + share->offset,
                pipeline->schedule->beta, pipeline->stream_output);
  }
  atomic_fetch_add(&ring->copied[share->index % WINDOW].columns, share->block.columns);
}

static void save(struct pipeline *pipeline, const struct share *share) {
  char *saved_at = pipeline->journal.transfers[share->index].saved_at;
  copy_pack(pipeline->call, &share->block, saved_at + share->offset, true);
  atomic_fetch_sub(&pipeline->unsaved_columns, share->block.columns);
}

// Claims and copies the next share of a ring, if one is ready.
static bool copy_share(struct pipeline *pipeline, struct ring *ring,
                       bool (*is_ready)(struct pipeline *, int64_t),
                       void (*copy)(struct pipeline *, const struct share *)) {
  enum precision precision = pipeline->call->precision;
  for (int64_t cursor = atomic_load(&ring->cursor);;) {
    int64_t index = cursor >> COLUMN_BITS;
    if (index == ring->count || !is_ready(pipeline, index)) return false;
    int64_t first = cursor - (index << COLUMN_BITS);
    struct block block = ring->transfers[index].block;
    int64_t column_bytes = packed_ld(precision, block.rows) * precision_bytes(precision);
    int64_t left = block.columns - first;
    block.column += first;
    block.columns = ring->transfers[index].is_direct && ring != &pipeline->journal
                        ? left
                        : clamp64(pipeline->share_bytes / column_bytes, 1, left);
    int64_t next = block.columns == left ? (index + 1) << COLUMN_BITS : cursor + block.columns;
    if (!atomic_compare_exchange_weak(&ring->cursor, &cursor, next)) continue;
    copy(pipeline, &(struct share){block, index, first * column_bytes});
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
  while (atomic_load(&pipeline->down.cursor) >> COLUMN_BITS < pipeline->down.count ||
         atomic_load(&pipeline->compute.finished) < pipeline->step_count) {
    bool moved = advance(pipeline, &pipeline->upload, issue_upload);
    moved |= advance(pipeline, &pipeline->compute, issue_step);
    moved |= advance(pipeline, &pipeline->download, issue_download);
    if (copy_share(pipeline, &pipeline->up, may_fill, fill) ||
        copy_share(pipeline, &pipeline->down, may_commit, commit) || moved ||
        copy_share(pipeline, &pipeline->journal, may_save, save)) {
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
                  const struct schedule *schedule, struct step_runner *runner,
                  struct pipeline_result *result, struct error *error) {
  const struct staging *staging = &plan->staging;
  int64_t ring_bytes = staging->slot_bytes * staging->depth;
  int64_t slot_bytes = round_up(max64(schedule->largest_transfer_bytes, 1), 64);
  int64_t bytes = schedule->staged_bytes;
  int team_size =
      gpu->keeps_near ? (int)min64(staging->threads, CPU_COUNT(&gpu->cpus)) : staging->threads;
  int threads = (int)clamp64(bytes / BYTES_WORTH_A_THREAD, 1, team_size);
  struct pipeline pipeline = {
      .gpu = gpu,
      .call = call,
      .plan = plan,
      .schedule = schedule,
      .runner = runner,
      .error = error,
      .slot_bytes = slot_bytes,
      .slot_count = min64(WINDOW, ring_bytes / slot_bytes),
      .share_bytes = clamp64(bytes / threads / 16, SMALLEST_SHARE_BYTES, LARGEST_SHARE_BYTES),
      // The link reads lines from a core's own cache at half speed. Only a ring that is kept full
      // pushes them out in time, and that takes some laps.
      .stream_input = staging->streaming || LAPS_TO_SETTLE * ring_bytes > bytes,
      .stream_output = call_bytes_out(call) > LARGER_THAN_CACHES,
      .kernel = DEVICE_CUBLAS,
      .up = {schedule->uploads, schedule->upload_count, gpu->rings.data},
      .down = {schedule->downloads, schedule->download_count, gpu->rings.data + ring_bytes},
      .journal = {schedule->saves, schedule->save_count},
      .step_count = schedule->step_count,
      .compute = {.first_event = WINDOW},
      .download = {.first_event = 2 * WINDOW},
  };
  for (int64_t i = 0; i < pipeline.journal.count; i++) {
    pipeline.unsaved_columns += schedule->saves[i].block.columns;
  }
  team_run(gpu->team, team_size, threads, work, &pipeline);
  if (pipeline.has_declined && !atomic_exchange(&pipeline.failed, true)) {
    pipeline.failure = DEVICE_DECLINED;
    *error = pipeline.why_declined;
  }
  *result = (struct pipeline_result){atomic_load(&pipeline.down.cursor) >> COLUMN_BITS,
                                     pipeline.kernel, pipeline.failure, pipeline.missed_cublas};
  return !atomic_load(&pipeline.failed);
}
