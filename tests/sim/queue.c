#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static void spoil(const struct call *call) {
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    struct block block = call_block(call, operand);
    for (int64_t j = 0; call_writes(call, operand) && j < block.columns; j++) {
      for (int64_t i = 0; i < block.rows; i++)
        memset(call_address(call, operand, i, j), 0xff, (size_t)precision_bytes(call->precision));
    }
  }
}

static void compute(struct device *device, const struct work *work) {
  struct call call = work->call;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call.operands[operand].data = sim_reach(call.operands[operand].data);
  }
  if (work->fails) {
    spoil(&call);
    return;
  }
  for (int64_t j = 0; call.operation == OPERATION_TRMM && j < call.n; j++) {
    memmove(call_address(&call, OPERAND_C, 0, j), call_address(&call, OPERAND_B, 0, j),
            (size_t)(call.m * precision_bytes(call.precision)));
  }
  if (call_is_triangular(&call)) call.operands[OPERAND_B] = call.operands[OPERAND_C];
  cpu_run(device->cpu.routines, &call);
  if (!work->is_step_of_lapack) return;
  const struct matrix *c = &call.operands[OPERAND_C];
  sim_end_solver_step(&(struct view){call.precision, call_block(&call, OPERAND_C).part,
                                     .rows = call.m, .columns = call.n, .data = c->data,
                                     .ld = c->ld});
}

static void run_primitive(struct device *device, const struct work *work) {
  const struct view *output = step_output(&work->step);
  // Work that follows a failure may have been given anything.
  if (!work->fails && !device->failing) sim_run_primitive(device, &work->step);
  for (int64_t j = 0; work->fails && j < output->columns; j++) {
    memset(view_address(output, 0, j), 0xff,
           (size_t)(output->rows * precision_bytes(output->precision)));
  }
}

static void copy(const struct work *work, bool downward) {
  const struct copy *copy = &work->copy;
  int64_t corrupt_bytes = switchblas_device_control()->corrupt_copy_bytes;
  for (size_t i = 0; i < copy->runs || i == 0; i++) {
    char *to = (char *)copy->to + i * copy->to_pitch;
    memcpy(to, (const char *)copy->from + i * copy->from_pitch, copy->bytes);
    if (work->fails) memset(to, 0xff, copy->bytes);
    if (downward && corrupt_bytes && (int64_t)copy->bytes >= corrupt_bytes)
      memset(to, 0, copy->bytes / 2);
  }
}

bool sim_run_one(struct device *device) {
  uint64_t start = sim_random(device);
  for (int i = 0; i < DEVICE_STREAMS; i++) {
    int stream = (int)((start + (uint64_t)i) % DEVICE_STREAMS);
    struct work *work = device->first[stream];
    if (!work) continue;
    device->first[stream] = work->next;
    int64_t delay = switchblas_device_control()->delay_microseconds;
    if (delay && (work->kind == WORK_COMPUTE || work->kind == WORK_PRIMITIVE))
      usleep((useconds_t)delay);
    if (work->kind == WORK_COPY) copy(work, stream == DEVICE_DOWNLOAD_STREAM);
    if (work->kind == WORK_COMPUTE) compute(device, work);
    if (work->kind == WORK_PRIMITIVE) run_primitive(device, work);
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
