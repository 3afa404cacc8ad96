#include "src/offload/small_arrays.h"

#include <stdlib.h>
#include <string.h>

#include "src/call/lapack.h"

// The values that exist: sygvx says how many it has found.
static int64_t value_count(const struct call *staged) {
  return call_takes(staged, ARGUMENT_FOUND) ? lapack_integer(staged, staged->lapack.found, 0)
                                            : lapack_value_count(staged);
}

static void transfer(const struct call *from, const struct call *to, int64_t values) {
  for (int64_t i = 0; i < lapack_pivot_count(from); i++) {
    lapack_set_integer(to, to->lapack.pivots, i, lapack_integer(from, from->lapack.pivots, i));
  }
  size_t bytes = (size_t)(values * precision_bytes(lapack_value_precision(from)));
  if (bytes) memcpy(to->lapack.values, from->lapack.values, bytes);
}

void *small_arrays_stand_in(const struct call *call, struct call *staged) {
  int64_t count = 1 + lapack_pivot_count(call) + lapack_value_count(call);
  union element *memory = calloc((size_t)count, sizeof *memory);
  if (!memory) return NULL;
  *staged = *call;
  staged->lapack.is_wide = true;
  staged->lapack.found = memory;
  staged->lapack.pivots = staged->lapack.values = memory + 1;  // No routine takes both.
  if (lapack_reads_factors(call)) transfer(call, staged, lapack_value_count(call));
  return memory;
}

bool small_arrays_are_sound(const struct call *staged) {
  for (int64_t i = 0; i < lapack_pivot_count(staged); i++) {
    int64_t row = lapack_integer(staged, staged->lapack.pivots, i);
    if (row <= i || row > staged->m) return false;
  }
  enum precision precision = lapack_value_precision(staged);
  for (int64_t i = 0; i < value_count(staged); i++) {
    struct scalar value =
        scalar_load(precision, (char *)staged->lapack.values + i * precision_bytes(precision));
    if (!__builtin_isfinite(value.real + value.imaginary)) return false;
  }
  return true;
}

void small_arrays_deliver(const struct call *staged, const struct call *call) {
  int64_t values = value_count(staged);
  if (!lapack_reads_factors(call)) transfer(staged, call, values);
  if (call_takes(call, ARGUMENT_FOUND)) {
    lapack_set_integer(call, call->lapack.found, 0, values);
    for (int64_t i = 0; call->lapack.computes_vectors && i < values; i++)
      lapack_set_integer(call, call->lapack.ifail, i, 0);
  }
  lapack_set_integer(call, call->lapack.info, 0, 0);
}
