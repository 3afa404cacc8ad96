#include "src/cpu/probe.h"

#include <stddef.h>

typedef const void *in;

static const int64_t one = 1;

int probe_integer_bits(const struct cpu_blas *blas) {
  int (*idamax)(in, in, in) = cpu_symbol(blas, "idamax_");
  const int32_t three_or_negative[] = {3, -1};
  const int64_t three = 3;
  const double values[] = {1, 2, 1};
  if (!idamax || idamax(&three, values, &one) != 2) return 0;
  return idamax(three_or_negative, values, &one) == 2 ? 32 : 64;
}

bool probe_returns_as_c(const struct cpu_blas *blas) {
  float (*sdot)(in, in, in, in, in) = cpu_symbol(blas, "sdot_");
  void (*zdotu)(void *, in, in, in, in, in) = cpu_symbol(blas, "zdotu_");
  const float three = 3;
  const int64_t zeros[2] = {0, 0};
  // To one convention this is n = 0; the other stores its result here.
  int64_t first[2] = {0, 1};
  if (!sdot || !zdotu) return false;
  zdotu(first, zeros, zeros, zeros, zeros, zeros);
  return first[1] == 1 && sdot(&one, &three, &one, &three, &one) == 9;
}
