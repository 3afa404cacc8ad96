#include "src/call/family.h"

struct family_shape family_shape_of(const struct call *call) {
  struct family_shape shape = {.volume = (double)call->m * (double)call->n * (double)call->k,
                               .flop_share = 1};
  call_family(call)->describe(call, &shape);
  return shape;
}

bool call_job_suits_device(const struct call *call) {
  const struct family *family = call_family(call);
  return !family || !family->takes_job || family->takes_job(call);
}

enum precision small_array_precision(const struct call *call, const struct small_array *array) {
  if (array->kind == SMALL_INTEGERS) return PRECISION_D;
  return array->kind == SMALL_REALS ? precision_real(call->precision) : call->precision;
}
