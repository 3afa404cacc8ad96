#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "tests/sim/sim.h"

static void account(enum memory_kind kind, int64_t bytes) {
  struct sim_control *control = switchblas_device_control();
  *(kind == MEMORY_DEVICE ? &control->device_bytes : &control->pinned_bytes) += bytes;
  control->peak_device_bytes = max64(control->peak_device_bytes, control->device_bytes);
  control->peak_pinned_bytes = max64(control->peak_pinned_bytes, control->pinned_bytes);
}

void *sim_allocate(struct device *device, enum memory_kind kind, size_t bytes) {
  struct sim_control *control = switchblas_device_control();
  if (kind == MEMORY_DEVICE && control->device_bytes + (int64_t)bytes > control->memory_bytes) {
    return NULL;
  }
  struct allocation *allocation = malloc(sizeof *allocation);
  void *data = NULL;
  if (!allocation || posix_memalign(&data, 256, bytes) != 0) abort();
  memset(data, 0xff, bytes);
  *allocation = (struct allocation){device->allocations, kind, data, bytes};
  device->allocations = allocation;
  control->allocations++;
  account(kind, (int64_t)bytes);
  return data;
}

void sim_release(struct device *device, enum memory_kind kind, void *memory) {
  for (struct allocation **link = &device->allocations; *link; link = &(*link)->next) {
    struct allocation *allocation = *link;
    if (allocation->data != memory || allocation->kind != kind) continue;
    *link = allocation->next;
    account(kind, -(int64_t)allocation->bytes);
    free(allocation->data);
    free(allocation);
    return;
  }
  sim_require(false, "only allocated memory is released");
}

bool sim_holds(const struct device *device, enum memory_kind kind, const void *start,
               size_t bytes) {
  for (const struct allocation *at = device->allocations; at; at = at->next) {
    uintptr_t offset = (uintptr_t)start - (uintptr_t)at->data;
    if (at->kind == kind && offset <= at->bytes && bytes <= at->bytes - offset) return true;
  }
  const struct location location = sim_locate(start);
  bool suits = kind == MEMORY_PINNED ? location.residence == RESIDES_PINNED
                                     : location.residence >= RESIDES_MANAGED && device->is_adopted;
  return suits && bytes <= (size_t)(location.end - (const char *)start);
}
