#include "src/offload/lapack_method.h"

#include <stdlib.h>

#include "src/offload/device_steps.h"
#include "src/tile/packing.h"

enum { BY_PANELS = -1, MOST_FITTINGS = 12 };  // The first is in place of a method's position.

struct lapack_method lapack_method_open(struct gpu *gpu, const struct call *call,
                                        const struct plan *plan) {
  struct lapack_method method = {gpu, call, *plan, .steps = steps_create(USUAL_STEPS)};
  method.resumes = call_family(call)->resume && !plan->cpu_lacks_solvers &&
                   lapack_staging_holds_column(call, &method.plan.staging);
  method.next = call_job_suits_device(call) ? BY_PANELS : MOST_METHODS;
  return method;
}

void lapack_method_close(struct lapack_method *method) { free(method->steps); }

static bool compose(struct lapack_method *method, int position, int64_t panel_bytes) {
  const struct family *family = call_family(method->call);
  composer *append = position == BY_PANELS ? family->by_panels : family->methods[position];
  if (!append || (position == BY_PANELS && !method->resumes)) return false;
  for (;;) {
    struct steps *steps = method->steps;
    steps_open(steps, method->call);
    steps->method = position;
    steps->goes_by_panels = position == BY_PANELS;
    steps->panelling = (struct panelling){method->plan.forced_tile, panel_bytes};
    if (!append(steps, method->call) || steps->count == 0) return false;
    if (steps_close(steps)) return true;
    struct steps *longer = steps->count < MOST_STEPS ? steps_create(steps->count + 1) : NULL;
    if (!longer) return false;
    method->steps = longer;
    free(steps);
  }
}

static enum offload_status too_little_memory(int64_t capacity, struct error *error) {
  error_set(error, "%lld bytes of GPU memory are too few for a call", (long long)capacity);
  return OFFLOAD_NO_MEMORY;
}

static enum offload_status lay_out(struct lapack_method *method, struct error *error) {
  struct gpu *gpu = method->gpu;
  int64_t capacity = 0;
  enum device_status status = device_steps_lay_out(gpu, method->steps, &method->layout);
  if (status == DEVICE_OK) status = gpu_read_capacity(gpu, method->layout.device_bytes, &capacity);
  if (status != DEVICE_OK) return offload_status_of(gpu, status, error);
  return method->layout.device_bytes <= capacity ? OFFLOAD_DONE
                                                 : too_little_memory(capacity, error);
}

static bool is_too_cramped(const struct lapack_method *method) {
  const struct steps *steps = method->steps;
  int64_t repeated = -packed_bytes_moved(method->call);
  for (const struct step *step = steps->list; step < steps->list + steps->count; step++) {
    if (step_is_transfer(step))
      repeated +=
          step->views->rows * step->views->columns * precision_bytes(step->views->precision);
  }
  return offload_is_too_cramped(method->call, &method->plan, max64(repeated, 0), steps->count);
}

// The solver's workspace is only known for given panels, so these shrink until all fits.
static enum offload_status fit_out_of_core(struct lapack_method *method, struct error *error) {
  struct gpu *gpu = method->gpu;
  int64_t capacity = 0;
  enum device_status read = gpu_read_capacity(gpu, gpu->capacity, &capacity);
  if (read != DEVICE_OK) return offload_status_of(gpu, read, error);
  int64_t bytes = capacity;
  for (int i = 0; i < MOST_FITTINGS && bytes > 0 && compose(method, BY_PANELS, bytes); i++) {
    enum offload_status status = lay_out(method, error);
    if (status == OFFLOAD_DONE && is_too_cramped(method)) {
      error_set(error, "too little GPU memory for the call to gain");
      return OFFLOAD_NO_MEMORY;
    }
    if (status != OFFLOAD_NO_MEMORY) return status;
    bytes =
        (int64_t)(0.97 * (double)bytes * (double)capacity / (double)method->layout.device_bytes);
  }
  return too_little_memory(capacity, error);
}

bool lapack_method_next(struct lapack_method *method, enum offload_status *status,
                        struct error *error) {
  if (!method->steps) {
    error_set(error, "out of host memory");
    *status = OFFLOAD_NO_MEMORY;
    return true;
  }
  while (method->next < MOST_METHODS) {
    int position = method->next++;
    if (!compose(method, position, 0)) continue;
    *status = lay_out(method, error);
    if (*status != OFFLOAD_NO_MEMORY || !call_family(method->call)->by_panels) return true;
    if (position == BY_PANELS) continue;
    method->next = MOST_METHODS;
    *status = fit_out_of_core(method, error);
    return true;
  }
  return false;
}
