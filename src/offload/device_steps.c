#include "src/offload/device_steps.h"

#include "src/call/interchange.h"
#include "src/offload/host_steps.h"
#include "src/offload/small_arrays.h"

enum device_status device_steps_lay_out(struct gpu *gpu, const struct steps *steps,
                                        struct lapack_layout *layout) {
  int64_t work_bytes = 0;
  *layout = lapack_layout_of(steps, work_bytes);
  // The solver is not loaded for a call that cannot fit anyway.
  if (!gpu->device || layout->device_bytes > gpu->capacity) return DEVICE_OK;
  const struct areas areas = lapack_layout_areas(layout, NULL);
  for (int i = 0; i < steps->count; i++) {
    if (steps->list[i].primitive >= STEP_SOLVER_END) continue;
    const struct step step = step_bind(&steps->list[i], &areas);
    int64_t bytes = 0;
    enum device_status status = gpu->api->workspace_bytes(gpu->device, &step, &bytes);
    if (status != DEVICE_OK) return status;
    work_bytes = max64(work_bytes, bytes);
  }
  *layout = lapack_layout_of(steps, work_bytes);
  return DEVICE_OK;
}

static char *shared_on_device(const struct device_steps *own) {
  return own->gpu->arena.data + own->layout.offsets[AREA_SHARED];
}

static enum device_status exchange(const struct device_steps *own, int stream, bool upward,
                                   int64_t first, int64_t end) {
  char *host = own->shared + first;
  char *device = shared_on_device(own) + first;
  const struct device_api *api = own->gpu->api;
  device_exchange *copy = own->steps->goes_by_panels ? api->exchange_past_copies : api->exchange;
  return copy(own->gpu->device, stream, upward, upward ? device : host, upward ? host : device,
              (size_t)(end - first));
}

static bool is_shared(const struct view *view) { return view->rows && view->area == AREA_SHARED; }

// Brings the host's copy up to date as far as the step reads it.
static enum device_status fetch(struct device_steps *own, const struct step *step, int stream) {
  int64_t end = own->steps->statuses_end;
  for (const struct view *view = step->views; view < step->views + STEP_VIEWS; view++) {
    if (is_shared(view)) end = max64(end, view_shared_end(view));
  }
  int64_t first = own->current_bytes;
  if (end <= first) return DEVICE_OK;
  own->current_bytes = end;
  return exchange(own, stream, false, first, end);
}

static bool iterates(enum primitive primitive) {
  return primitive == STEP_SYEVD || primitive == STEP_GESVDP || primitive == STEP_GESVD ||
         primitive == STEP_GEEV;
}

// A solver that does not converge may do so by another method.
static enum step_verdict judge_statuses(struct device_steps *own, const struct step *last) {
  for (; own->unjudged < last; own->unjudged++) {
    const struct step *step = own->unjudged;
    if (step->primitive >= STEP_SOLVER_END) continue;
    own->info = *(const int32_t *)(own->shared + steps_status_offset(own->steps, step));
    if (own->info == 0) continue;
    return iterates(step->primitive) || step->is_attempt ? VERDICT_FAILED : VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

static enum device_status run_on_host(struct device_steps *own, const struct step *step,
                                      int stream) {
  enum device_status status = fetch(own, step, stream);
  if (status != DEVICE_OK) return status;
  const struct areas areas = host_steps_areas(own->steps->call, own->shared, NULL);
  const struct step bound = step_bind(step, &areas);
  enum step_verdict verdict = judge_statuses(own, step);
  if (verdict == VERDICT_PASSED && step->host) verdict = step->host(own->steps->call, &bound);
  if (verdict != VERDICT_PASSED) {
    own->verdict = verdict;
    return DEVICE_DECLINED;
  }
  for (int i = 0; i < STEP_VIEWS && status == DEVICE_OK; i++) {
    const struct view *view = &step->views[i];
    if (step->written_views >> i & 1 && is_shared(view))
      status = exchange(own, stream, true, view->offset, view_shared_end(view));
  }
  // Threads read this while they commit, which a method by panels has begun.
  if (!own->steps->goes_by_panels)
    own->runner.columns_of_c = small_arrays_found(own->steps, own->shared);
  return status;
}

static enum device_status run_on_device(struct device_steps *own, const struct step *step,
                                        int stream) {
  const struct gpu *gpu = own->gpu;
  const struct areas areas = lapack_layout_areas(&own->layout, gpu->arena.data);
  struct step bound = step_bind(step, &areas);
  own->current_bytes = own->steps->goes_by_panels ? own->steps->small_end : 0;
  if (step->primitive == STEP_BLAS) {
    const struct call call = step_blas_call(&bound);
    int kernel = engine_choose(gpu->api, gpu->device, own->plan, &call).kernel;
    return gpu->api->compute(gpu->device, stream, &call, kernel);
  }
  bound.status = (int32_t *)(shared_on_device(own) + steps_status_offset(own->steps, step));
  bound.work = gpu->arena.data + own->layout.work_offset;
  bound.work_bytes = own->layout.work_bytes;
  return gpu->api->run_primitive(gpu->device, stream, &bound);
}

static enum device_status run(struct step_runner *runner, const struct step *step, int stream) {
  struct device_steps *own = (struct device_steps *)runner;  // Its first field.
  enum device_status status = DEVICE_OK;
  if (!own->unjudged) {
    own->unjudged = step;
    status = exchange(own, stream, true, 0, own->steps->statuses_end);
  }
  if (status != DEVICE_OK) return status;
  return (step->primitive == STEP_HOST ? run_on_host : run_on_device)(own, step, stream);
}

static void interchange(const struct step_runner *runner, const struct step *step, int64_t first,
                        int64_t end) {
  const struct device_steps *own = (const struct device_steps *)runner;
  const struct areas areas = host_steps_areas(own->steps->call, own->shared, NULL);
  struct view columns = step->views[0];
  columns.row = 0;
  columns.column = first;
  columns.columns = end - first;
  columns = view_bind(columns, &areas);
  const struct view pivots = view_bind(step->views[1], &areas);
  interchange_rows(&columns, &pivots, false);
}

struct device_steps device_steps_open(struct gpu *gpu, const struct plan *plan,
                                      const struct steps *steps, const struct lapack_layout *layout,
                                      char *shared) {
  return (struct device_steps){
      {run, interchange, INT64_MAX}, gpu, plan, steps, *layout, shared, steps->shared_bytes,
      .verdict = VERDICT_UNSUITED};
}
