#include "tuner/measure/ceilings.h"

#include <math.h>

#include "src/base/clock.h"
#include "src/offload/offload.h"
#include "src/offload/warm_up.h"
#include "src/topology/topology.h"
#include "tuner/measure/resident.h"

enum { REPEATS = 4 };

// The best rate in the chosen directions, added up. 0 if the device fails.
static double link_rate(struct gpu *gpu, size_t bytes, bool up, bool down) {
  char *host = gpu->rings.data;
  char *device = gpu->arena.data;
  const struct copy upload = {device, host, bytes};
  const struct copy download = {host + bytes, device + bytes, bytes};
  double best = 0;
  for (int i = 0; i < 2 * REPEATS; i++) {
    double began = clock_seconds();
    enum device_status status =
        up ? gpu->api->copy(gpu->device, DEVICE_UPLOAD_STREAM, upload) : DEVICE_OK;
    if (down && status == DEVICE_OK)
      status = gpu->api->copy(gpu->device, DEVICE_DOWNLOAD_STREAM, download);
    if (resident_finish(gpu, status) != DEVICE_OK) return 0;
    best = fmax(best, (up + down) * (double)bytes / (clock_seconds() - began));
  }
  return best;
}

static bool measure_link(struct gpu *gpu, struct link_rates *rates) {
  const struct staging staging = staging_default(1);
  const int64_t bytes = min64(staging.slot_bytes * staging.depth, gpu->capacity / 2);
  if (gpu_reserve_rings(gpu, &staging) != DEVICE_OK ||
      gpu_reserve_arena(gpu, 2 * bytes) != DEVICE_OK)
    return false;
  rates->up = link_rate(gpu, (size_t)bytes, true, false);
  rates->down = link_rate(gpu, (size_t)bytes, false, true);
  rates->both = link_rate(gpu, (size_t)bytes, true, true);
  return rates->up > 0 && rates->down > 0 && rates->both > 0;
}

bool ceiling_link(struct gpu *gpu, struct link_rates *rates, struct error *error) {
  bool measured = gpu->api->enter(gpu->device) == DEVICE_OK;
  if (measured) {
    measured = measure_link(gpu, rates);
    gpu->api->leave(gpu->device);
  }
  return measured || error_set(error, "%s", gpu->api->last_error());
}

static double measure_resident(struct gpu *gpu, const struct call *call) {
  struct call placed;
  // cuBLAS's trmm is quickest with a separate output, which is how tiles have it.
  if (resident_place(gpu, call, (struct placing){.separates_trmm = true}, &placed) != DEVICE_OK)
    return 0;
  double best = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    double began = clock_seconds();
    if (resident_run(gpu, &placed, DEVICE_CUBLAS, 1) != DEVICE_OK) return 0;
    best = fmin(best, clock_seconds() - began);
  }
  return best;
}

double ceiling_resident_seconds(struct gpu *gpu, const struct call *call) {
  if (gpu->api->enter(gpu->device) != DEVICE_OK) return 0;
  double seconds = measure_resident(gpu, call);
  gpu->api->leave(gpu->device);
  return seconds;
}

static const struct device_api *untimed_api;
static double longest_primitive_seconds;

static enum device_status time_primitive(struct device *device, int stream,
                                         const struct step *step) {
  enum device_status status = untimed_api->finish(device, stream);
  double began = clock_seconds();
  if (status == DEVICE_OK) status = untimed_api->run_primitive(device, stream, step);
  if (status == DEVICE_OK) status = untimed_api->finish(device, stream);
  if (step->primitive < STEP_SOLVER_END)
    longest_primitive_seconds = fmax(longest_primitive_seconds, clock_seconds() - began);
  return status;
}

double ceiling_solver_seconds(struct gpu *gpu, const struct call *call) {
  const struct plan plan = {BACKEND_CUBLAS, .staging = staging_default(CPU_COUNT(&gpu->cpus)),
                            .forced_tile = INT32_MAX};
  struct device_api timed = *gpu->api;
  timed.run_primitive = time_primitive;
  untimed_api = gpu->api;
  longest_primitive_seconds = 0;
  gpu->api = &timed;
  struct offload offload;
  offload_run(gpu, call, &plan, &offload);
  offload_discard(&offload);
  gpu->api = untimed_api;
  return offload.status == OFFLOAD_DONE ? longest_primitive_seconds : 0;
}

double ceiling_floor_seconds(const struct call *call, struct link_rates rates,
                             double resident_seconds) {
  double in = call_bytes_in(call);
  double out = call_bytes_out(call);
  return fmax(fmax(in / rates.up, out / rates.down),
              fmax((in + out) / rates.both, resident_seconds));
}

static void keep_near(struct gpu *gpu) {
  struct device_address addresses[64];
  int count = 0;
  if (gpu->api->list(addresses, COUNT_OF(addresses), &count) != DEVICE_OK || gpu->index >= count)
    return;
  cpu_set_t near;
  topology_find_near_cpus((const char *[]){addresses[gpu->index].bus}, 1, &near);
  gpu_keep_near(gpu, &near);
}

bool ceiling_start_gpu(const char *plugin, int index, struct memory_cap cap, struct gpu *gpu,
                       struct error *error) {
  cpu_set_t cpus;
  topology_allowed_cpus(&cpus);
  const struct device_api *api = plugin_load(plugin, error);
  if (!api || !gpu_open(api, index, cap, &cpus, gpu, error)) return false;
  keep_near(gpu);
  if (!gpu_load_cublas(gpu, error)) return false;
  struct plan plan = {.backend = BACKEND_CUBLAS, .staging = staging_default(CPU_COUNT(&cpus))};
  warm_up_routine(gpu, ROUTINE(OPERATION_GEMM, PRECISION_D), &plan);
  return true;
}
