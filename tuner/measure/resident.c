#include "tuner/measure/resident.h"

#include <string.h>

enum { PLACE_ALIGNMENT = 256 };

enum device_status resident_finish(struct gpu *gpu, enum device_status submitted) {
  enum device_status drained = gpu->api->drain(gpu->device);
  return submitted != DEVICE_OK ? submitted : drained;
}

static enum device_status transfer(struct gpu *gpu, int stream, char *to, const char *from,
                                   int64_t bytes) {
  bool up = stream == DEVICE_UPLOAD_STREAM;
  struct staging staging = staging_default(1);
  enum device_status status = gpu_reserve_rings(gpu, &staging);
  for (int64_t at = 0; status == DEVICE_OK && at < bytes; at += gpu->rings.bytes) {
    char *pinned = gpu->rings.data;
    size_t count = (size_t)min64(gpu->rings.bytes, bytes - at);
    if (up) memcpy(pinned, from + at, count);
    status = resident_finish(
        gpu, gpu->api->copy(gpu->device, stream,
                            (struct copy){up ? to + at : pinned, up ? pinned : from + at, count}));
    if (!up) memcpy(to + at, pinned, count);
  }
  return status;
}

static enum device_status upload(struct gpu *gpu, void *to, const void *from, int64_t bytes) {
  return transfer(gpu, DEVICE_UPLOAD_STREAM, to, from, bytes);
}

enum device_status resident_place(struct gpu *gpu, const struct call *host, struct placing placing,
                                  struct call *placed) {
  bool in_place =
      call_is_triangular(host) && !(placing.separates_trmm && host->operation == OPERATION_TRMM);
  int64_t bytes[OPERAND_COUNT];
  int64_t offsets[OPERAND_COUNT + 1] = {0};
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    bytes[operand] = operand == OPERAND_B && in_place ? 0 : call_span_bytes(host, operand);
    offsets[operand + 1] =
        round_up(offsets[operand] + placing.shift + bytes[operand], PLACE_ALIGNMENT);
  }
  if (offsets[OPERAND_COUNT] > gpu->capacity) return DEVICE_NO_MEMORY;
  enum device_status status = gpu_reserve_arena(gpu, offsets[OPERAND_COUNT]);
  *placed = *host;
  for (enum operand operand = OPERAND_A; status == DEVICE_OK && operand < OPERAND_COUNT;
       operand++) {
    placed->operands[operand].data = gpu->arena.data + offsets[operand] + placing.shift;
    status =
        upload(gpu, placed->operands[operand].data, host->operands[operand].data, bytes[operand]);
  }
  if (in_place) placed->operands[OPERAND_B] = placed->operands[OPERAND_C];
  return status;
}

static enum device_status move_outputs(struct gpu *gpu, int stream, const struct call *to,
                                       const struct call *from) {
  enum device_status status = DEVICE_OK;
  for (enum operand operand = OPERAND_A; status == DEVICE_OK && operand < OPERAND_COUNT;
       operand++) {
    if (!call_writes(to, operand)) continue;
    status = transfer(gpu, stream, to->operands[operand].data, from->operands[operand].data,
                      call_span_bytes(to, operand));
  }
  return status;
}

enum device_status resident_restore_output(struct gpu *gpu, const struct call *host,
                                           const struct call *placed) {
  return move_outputs(gpu, DEVICE_UPLOAD_STREAM, placed, host);
}

enum device_status resident_fetch_output(struct gpu *gpu, const struct call *host,
                                         const struct call *placed) {
  return move_outputs(gpu, DEVICE_DOWNLOAD_STREAM, host, placed);
}

enum device_status resident_run(struct gpu *gpu, const struct call *call, int kernel, int count) {
  enum device_status status = DEVICE_OK;
  for (int i = 0; status == DEVICE_OK && i < count; i++) {
    status = gpu->api->compute(gpu->device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
  }
  return resident_finish(gpu, status);
}
