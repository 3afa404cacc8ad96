#include "src/offload/gpu.h"

#include "src/base/arithmetic.h"
#include "src/base/descriptors.h"

// Leaves room for the program's own use of the GPU. Larger problems are tiled.
static const double default_memory_fraction = 0.5;

// Opens the device `index`, or adopts `location` if there is one.
static bool attach(const struct device_api *api, int index, const struct location *location,
                   struct memory_cap cap, const cpu_set_t *cpus, struct gpu *gpu,
                   struct error *error) {
  *gpu = (struct gpu){.api = api,
                      .index = index,
                      .cpus = *cpus,
                      .team = team_create(cpus),
                      .drivers = team_create(cpus),
                      .cap = cap};
  bool has_teams = gpu->team && gpu->drivers;
  if (!has_teams || (location ? api->adopt(location, &gpu->device, &gpu->properties)
                              : api->open(index, &gpu->device, &gpu->properties)) != DEVICE_OK) {
    gpu_abandon(gpu);
    return error_set(error, "%s", has_teams ? api->last_error() : "out of memory");
  }
  gpu_share_memory(gpu, 1);
  return true;
}

bool gpu_open(const struct device_api *api, int index, struct memory_cap cap, const cpu_set_t *cpus,
              struct gpu *gpu, struct error *error) {
  return attach(api, index, NULL, cap, cpus, gpu, error);
}

bool gpu_adopt(const struct device_api *api, const struct location *location, struct memory_cap cap,
               const cpu_set_t *cpus, struct gpu *gpu, struct error *error) {
  return attach(api, location->index, location, cap, cpus, gpu, error);
}

bool gpu_load_cublas(struct gpu *gpu, struct error *error) {
  enum device_status status = gpu->api->enter(gpu->device);
  if (status == DEVICE_OK) {
    status = gpu->api->load_cublas(gpu->device, &gpu->properties);
    gpu->api->leave(gpu->device);
  }
  return status == DEVICE_OK || error_set(error, "%s", gpu->api->last_error());
}

bool gpu_time_round_trip(struct gpu *gpu, double most_seconds, double *seconds) {
  if (gpu->api->enter(gpu->device) != DEVICE_OK) return false;
  enum device_status status = gpu->api->time_round_trip(gpu->device, most_seconds, seconds);
  gpu->api->leave(gpu->device);
  return status == DEVICE_OK;
}

void gpu_abandon(struct gpu *gpu) {
  journal_release(&gpu->journal);
  team_destroy(gpu->team);
  team_destroy(gpu->drivers);
  gpu->team = gpu->drivers = NULL;
}

void gpu_share_memory(struct gpu *gpu, int sharers) {
  double fraction = gpu->cap.fraction > 0 ? gpu->cap.fraction : default_memory_fraction;
  gpu->sharers = sharers;
  gpu->capacity = gpu->cap.bytes
                      ? gpu->cap.bytes
                      : (int64_t)(fraction * (double)gpu->properties.memory_bytes / sharers);
}

void gpu_close(struct gpu *gpu) {
  gpu_release_memory(gpu);
  gpu_abandon(gpu);
  gpu->api->close(gpu->device);
}

void gpu_keep_near(struct gpu *gpu, const cpu_set_t *near) {
  cpu_set_t both;
  CPU_AND(&both, &gpu->cpus, near);
  struct team *team = CPU_COUNT(&both) && !CPU_EQUAL(&both, &gpu->cpus) ? team_create(&both) : NULL;
  if (!team) return;
  team_destroy(gpu->team);
  gpu->team = team;
  gpu->cpus = both;
  gpu->keeps_near = true;
}

static void release(struct gpu *gpu, enum memory_kind kind, struct buffer *buffer) {
  if (buffer->data) gpu->api->release(gpu->device, kind, buffer->data);
  *buffer = (struct buffer){0};
}

static enum device_status replace(struct gpu *gpu, enum memory_kind kind, struct buffer *buffer,
                                  int64_t bytes) {
  release(gpu, kind, buffer);
  void *memory = NULL;
  unsigned reserved = descriptors_reserve_standard();  // The driver may open one for the mapping.
  enum device_status status = gpu->api->allocate(gpu->device, kind, (size_t)bytes, &memory);
  descriptors_release_standard(reserved);
  if (status == DEVICE_OK) *buffer = (struct buffer){memory, bytes};
  return status;
}

enum device_status gpu_reserve_arena(struct gpu *gpu, int64_t bytes) {
  if (bytes <= gpu->arena.bytes) return DEVICE_OK;
  // Growing costs more than a small call, so grow in large steps while memory allows.
  int64_t ample = clamp64(2 * gpu->arena.bytes, max64(128 * MIB / gpu->sharers, 16 * MIB),
                          min64(bytes + GIB, gpu->capacity));
  enum device_status status = DEVICE_NO_MEMORY;
  if (ample > bytes) status = replace(gpu, MEMORY_DEVICE, &gpu->arena, ample);
  return status == DEVICE_NO_MEMORY ? replace(gpu, MEMORY_DEVICE, &gpu->arena, bytes) : status;
}

enum device_status gpu_reserve_rings(struct gpu *gpu, const struct staging *staging) {
  int64_t bytes = 2 * staging->slot_bytes * staging->depth;
  if (bytes <= gpu->rings.bytes) return DEVICE_OK;
  // The pages come from the NUMA node that the allocating thread is on.
  cpu_set_t own;
  bool moved = gpu->keeps_near && sched_getaffinity(0, sizeof own, &own) == 0 &&
               sched_setaffinity(0, sizeof gpu->cpus, &gpu->cpus) == 0;
  enum device_status status = replace(gpu, MEMORY_PINNED, &gpu->rings, bytes);
  if (moved) sched_setaffinity(0, sizeof own, &own);
  return status;
}

enum device_status gpu_read_capacity(struct gpu *gpu, int64_t wanted, int64_t *capacity) {
  *capacity = gpu->capacity;
  if (!gpu->device || wanted <= gpu->arena.bytes || wanted > gpu->capacity) return DEVICE_OK;
  int64_t free_bytes = 0;
  enum device_status status = gpu->api->free_memory(gpu->device, &free_bytes);
  *capacity = clamp64((free_bytes + gpu->arena.bytes) / 4 * 3, gpu->arena.bytes, gpu->capacity);
  return status;
}

void gpu_release_memory(struct gpu *gpu) {
  journal_release(&gpu->journal);
  if (gpu->api->enter(gpu->device) != DEVICE_OK) return;
  gpu->api->trim(gpu->device);
  release(gpu, MEMORY_DEVICE, &gpu->arena);
  release(gpu, MEMORY_PINNED, &gpu->rings);
  gpu->api->leave(gpu->device);
}
