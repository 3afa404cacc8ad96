#include "tuner/measure/verify.h"

#include <string.h>

#include "tuner/measure/resident.h"
#include "tuner/workload/shapes.h"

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

// Fills with NaN what the call must not write, and with beta = 0 the rest of C too; or says whether
// the first still holds it.
static bool guard_output(const struct call *call, bool fills) {
  size_t element = (size_t)precision_bytes(call->precision);
  union element nan;
  memset(&nan, 0xff, sizeof nan);
  bool unread = !call_is_triangular(call) && scalar_is(call->beta, 0);
  enum part part = call_block(call, OPERAND_C).part;
  for (int64_t j = 0; j < call->n; j++) {
    for (int64_t i = 0; i < (j < call->n - 1 ? call->operands[OPERAND_C].ld : call->m); i++) {
      bool outside = i >= call->m || (part == PART_LOWER && i < j) || (part == PART_UPPER && i > j);
      char *address = call_address(call, OPERAND_C, i, j);
      if (fills && (outside || unread)) memcpy(address, &nan, element);
      if (outside && memcmp(address, &nan, element) != 0) return false;
    }
  }
  return true;
}

static enum device_status judge(struct gpu *gpu, struct workload *workload,
                                const struct call *placed, int kernel, struct verdict *verdict) {
  workload_reset(workload);
  guard_output(&workload->call, true);
  enum device_status status = resident_restore_output(gpu, &workload->call, placed);
  if (status == DEVICE_OK) status = resident_run(gpu, placed, kernel, 1);
  if (status == DEVICE_OK) status = resident_fetch_output(gpu, &workload->call, placed);
  verdict->calls++;
  if (status == DEVICE_OK && !(guard_output(&workload->call, false) && workload_verify(workload)) &&
      verdict->wrong++ == 0) {
    verdict->first_wrong = workload->call;
  }
  return status;
}

bool verify_routine(struct gpu *gpu, struct workload *workload, int routine, bool thorough,
                    struct verdict *verdicts, struct error *error) {
  const struct device_api *api = gpu->api;
  int kernels = engine_count_kernels(api);
  uint64_t random = (uint64_t)routine;
  for (int i = 0; i < COUNT_OF(sizes) * (thorough ? THOROUGH_FLAG_SETS : 1); i++) {
    const struct size *size = &sizes[i % COUNT_OF(sizes)];
    struct call call = case_of(routine, size, &random);
    if (!workload_bind(workload, &call)) return error_set(error, "out of host memory");
    struct call placed;
    struct placing placing = {size->ld_multiple == 1 ? precision_bytes(call.precision) : 0,
                              workload_random(&random) < 0.5};
    enum device_status status = resident_place(gpu, &call, placing, &placed);
    if (status == DEVICE_NO_MEMORY) continue;
    for (int kernel = DEVICE_CUBLAS; status == DEVICE_OK && kernel < kernels; kernel++) {
      if (kernel != DEVICE_CUBLAS && !api->can_run(gpu->device, kernel, &placed)) continue;
      status = judge(gpu, workload, &placed, kernel, &verdicts[1 + kernel]);
    }
    if (status != DEVICE_OK) return error_set(error, "%s", api->last_error());
  }
  return true;
}
