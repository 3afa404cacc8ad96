#include "src/offload/small_arrays.h"

#include <string.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"

void small_arrays_read(const struct steps *steps, char *shared) {
  const struct call *call = steps->call;
  const struct family_shape shape = family_shape_of(call);
  for (int slot = 0; slot < SMALL_SLOTS; slot++) {
    const struct view *view = &steps->small[slot];
    if (shape.small[slot].access != ACCESS_READ) continue;
    if (shape.small[slot].kind == SMALL_INTEGERS) {
      for (int64_t i = 0; i < view->rows; i++)
        ((int64_t *)(shared + view->offset))[i] = lapack_integer(call, call->lapack.small[slot], i);
    } else {
      memcpy(shared + view->offset, call->lapack.small[slot],
             (size_t)(view->rows * precision_bytes(view->precision)));
    }
  }
}

int64_t small_arrays_found(const struct steps *steps, const char *shared) {
  const struct family_shape shape = family_shape_of(steps->call);
  return shape.finds_count ? *(const int64_t *)(shared + steps->small[shape.found_slot].offset)
                           : INT64_MAX;
}

void small_arrays_deliver(const struct steps *steps, const char *shared) {
  const struct call *call = steps->call;
  const struct family_shape shape = family_shape_of(call);
  for (int slot = 0; slot < SMALL_SLOTS; slot++) {
    const struct view *view = &steps->small[slot];
    if (shape.small[slot].access != ACCESS_WRITTEN) continue;
    int64_t count = view->rows;
    if (shape.small[slot].is_counted) count = min64(count, small_arrays_found(steps, shared));
    if (shape.small[slot].kind == SMALL_INTEGERS) {
      for (int64_t i = 0; i < count; i++) {
        lapack_set_integer(call, call->lapack.small[slot], i,
                           ((const int64_t *)(shared + view->offset))[i]);
      }
    } else {
      memcpy(call->lapack.small[slot], shared + view->offset,
             (size_t)(count * precision_bytes(view->precision)));
    }
  }
}
