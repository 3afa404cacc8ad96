#include "src/call/lapack.h"

int64_t lapack_integer(const struct call *call, const void *array, int64_t index) {
  return call->lapack.is_wide ? ((const int64_t *)array)[index] : ((const int32_t *)array)[index];
}

void lapack_set_integer(const struct call *call, void *array, int64_t index, int64_t value) {
  if (call->lapack.is_wide) {
    ((int64_t *)array)[index] = value;
  } else {
    ((int32_t *)array)[index] = (int32_t)value;
  }
}

int64_t lapack_work_element_bytes(const struct call *call, int kind) {
  const int64_t bytes[] = {precision_bytes(call->precision),
                           precision_bytes(precision_real(call->precision)),
                           call->lapack.is_wide ? 8 : 4};
  return bytes[kind];
}
