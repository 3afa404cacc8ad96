#include <stdlib.h>
#include <string.h>

#include "tests/sim/sim.h"

uint64_t sim_random(struct device *device) {
  device->random = device->random * 6364136223846793005U + 1442695040888963407U;
  return device->random >> 33;
}

void sim_enqueue(struct device *device, int stream, struct work work) {
  struct work *queued = malloc(sizeof *queued);
  if (!queued) abort();
  *queued = work;
  *(device->first[stream] ? &device->last[stream]->next : &device->first[stream]) = queued;
  device->last[stream] = queued;
}

static void compute(const struct device *device, const struct work *work) {
  const struct call *call = &work->call;
  size_t column_bytes = (size_t)(call->m * precision_bytes(call->precision));
  for (int64_t j = 0; j < call->n; j++) {
    char *column = call_address(call, OPERAND_C, 0, j);
    if (work->fails) {
      memset(column, 0xff, column_bytes);
    } else if (call->operation == OPERATION_TRMM) {
      memmove(column, call_address(call, OPERAND_B, 0, j), column_bytes);
    }
  }
  if (!work->fails) cpu_run(device->cpu.routines, call);
}

static void copy(const struct work *work, bool downward) {
  int64_t corrupt_bytes = switchblas_device_control()->corrupt_copy_bytes;
  memcpy(work->to, work->from, work->bytes);
  if (work->fails) memset(work->to, 0xff, work->bytes);
  if (downward && corrupt_bytes && (int64_t)work->bytes >= corrupt_bytes) {
    memset(work->to, 0, work->bytes / 2);
  }
}

bool sim_run_one(struct device *device) {
  uint64_t start = sim_random(device);
  for (int i = 0; i < DEVICE_STREAMS; i++) {
    int stream = (int)((start + (uint64_t)i) % DEVICE_STREAMS);
    struct work *work = device->first[stream];
    if (!work) continue;
    device->first[stream] = work->next;
    if (work->kind == WORK_COPY) copy(work, stream == DEVICE_DOWNLOAD_STREAM);
    if (work->kind == WORK_COMPUTE) compute(device, work);
    if (work->kind == WORK_EVENT) device->event_pending[work->event] = false;
    if (work->fails) {
      device->failing = true;
      device->lost = switchblas_device_control()->failure & SIM_FOR_GOOD;
    }
    free(work);
    return true;
  }
  return false;
}
