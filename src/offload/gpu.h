// An open GPU with what persists between calls. One call uses it at a time.
#ifndef SRC_OFFLOAD_GPU_H_
#define SRC_OFFLOAD_GPU_H_

#include "src/device/engine.h"
#include "src/device/plugin.h"
#include "src/offload/journal.h"
#include "src/offload/team.h"

// A capacity that bounds no call, and to which sizes can still be added.
#define GPU_UNLIMITED_BYTES (INT64_MAX / 2)

struct buffer {
  char *data;
  int64_t bytes;
};

struct gpu {
  const struct device_api *api;
  struct device *device;
  struct device_properties properties;
  int index;
  cpu_set_t cpus;
  bool keeps_near;       // `cpus` are only those near the GPU.
  struct team *team;     // Copies.
  struct team *drivers;  // Each runs one GPU's part of a call that has several.
  struct memory_cap cap;
  int sharers;
  int64_t capacity;     // The most that `arena` may hold.
  struct buffer arena;  // Device memory; grows on demand.
  struct buffer rings;  // Pinned memory: the upload ring, then the download ring.
  struct journal journal;
};

// Staging threads keep to `cpus`.
bool gpu_open(const struct device_api *api, int index, struct memory_cap cap, const cpu_set_t *cpus,
              struct gpu *gpu, struct error *error);

// The same inside the program's own context. Only gpu_abandon ends it.
bool gpu_adopt(const struct device_api *api, const struct location *location, struct memory_cap cap,
               const cpu_set_t *cpus, struct gpu *gpu, struct error *error);

// Loads cuBLAS now rather than at its first use, and adds its version to the properties.
bool gpu_load_cublas(struct gpu *gpu, struct error *error);

// The device's time_round_trip. False if it fails.
bool gpu_time_round_trip(struct gpu *gpu, double most_seconds, double *seconds);

// Frees what does not depend on the device.
void gpu_abandon(struct gpu *gpu);
void gpu_close(struct gpu *gpu);

// Divides a cap that is a fraction among so many users of the GPU.
void gpu_share_memory(struct gpu *gpu, int sharers);

// Keeps the staging threads and the pinned memory to those of its CPUs that are `near`, if any are.
// It comes before the first call.
void gpu_keep_near(struct gpu *gpu, const cpu_set_t *near);

// The most that the arena may grow to now. Asks the device only if `wanted` bytes need that.
enum device_status gpu_read_capacity(struct gpu *gpu, int64_t wanted, int64_t *capacity);

// Makes a buffer at least this large, discarding its content. The caller has entered the device.
enum device_status gpu_reserve_arena(struct gpu *gpu, int64_t bytes);
enum device_status gpu_reserve_rings(struct gpu *gpu, const struct staging *staging);

// Frees the buffers. The next call allocates them again.
void gpu_release_memory(struct gpu *gpu);

#endif  // SRC_OFFLOAD_GPU_H_
