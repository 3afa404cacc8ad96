#include "tuner/verify.h"

#include "tuner/resident.h"
#include "tuner/shapes.h"

enum { THOROUGH_FLAG_SETS = 4 };

static const struct size {
  int64_t m, n, k;
  int64_t ld_multiple;  // 1 makes each leading dimension odd, and shifts the pointers.
} sizes[] = {{149, 139, 71, 4}, {141, 133, 45, 1}, {128, 128, 64, 16}, {13, 11, 2999, 4}};

static struct call case_of(int routine, const struct size *size, uint64_t *random) {
  struct call call = shape_draw(routine, SHAPE_ANY, random);
  shape_resize(&call, size->m, size->n, size->k, 0);
  call.alpha.real = -0.75;
  if (precision_is_complex(call.precision) && call.operation != OPERATION_HERK) {
    call.alpha.imaginary = 0.5;
  }
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    int64_t *ld = &call.operands[operand].ld;
    *ld = size->ld_multiple == 1 ? *ld | 1 : round_up(*ld, size->ld_multiple);
  }
  return call;
}

static enum device_status judge(struct gpu *gpu, struct workload *workload,
                                const struct call *placed, int kernel, struct verdict *verdict) {
  workload_reset(workload);
  enum device_status status = resident_restore_output(gpu, &workload->call, placed);
  if (status == DEVICE_OK) status = resident_run(gpu, placed, kernel, 1);
  if (status == DEVICE_OK) status = resident_fetch_output(gpu, &workload->call, placed);
  verdict->calls++;
  if (status == DEVICE_OK && !workload_verify(workload) && verdict->wrong++ == 0) {
    verdict->first_wrong = workload->call;
  }
  return status;
}

bool verify_routine(struct gpu *gpu, struct workload *workload, int routine, bool thorough,
                    struct verdict *verdicts, struct error *error) {
  const struct device_api *api = gpu->api;
  uint64_t random = (uint64_t)routine;
  for (int i = 0; i < COUNT_OF(sizes) * (thorough ? THOROUGH_FLAG_SETS : 1); i++) {
    const struct size *size = &sizes[i % COUNT_OF(sizes)];
    struct call call = case_of(routine, size, &random);
    if (!workload_bind(workload, &call)) return error_set(error, "out of host memory");
    struct call placed;
    struct placing placing = {size->ld_multiple == 1 ? precision_bytes(call.precision) : 0,
                              workload_random(&random) < 0.5};
    enum device_status status = resident_place(gpu, &call, placing, &placed);
    if (status == DEVICE_NO_MEMORY) return error_set(error, "too little GPU memory for a check");
    for (int kernel = DEVICE_CUBLAS; status == DEVICE_OK && kernel < engine_count_kernels(api);
         kernel++) {
      if (kernel != DEVICE_CUBLAS && !api->can_run(gpu->device, kernel, &placed)) continue;
      status = judge(gpu, workload, &placed, kernel, &verdicts[1 + kernel]);
    }
    if (status != DEVICE_OK) return error_set(error, "%s", api->last_error());
  }
  return true;
}
