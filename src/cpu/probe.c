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

bool probe_gemmt_is_right(const struct cpu_blas *blas) {
  enum { ROW_MAJOR = 101, NO_TRANSPOSE = 111, UPPER = 121 };
  void (*gemmt)(int, int, int, int, int64_t, int64_t, double, in, int64_t, in, int64_t, double,
                double *, int64_t) = cpu_symbol(blas, "cblas_dgemmt");
  const double factor[] = {1, 2, 3, 4};
  double product[4] = {0};
  if (gemmt)
    gemmt(ROW_MAJOR, UPPER, NO_TRANSPOSE, NO_TRANSPOSE, 2, 2, 1, factor, 2, factor, 2, 0, product,
          2);
  return product[1] == 10 && product[2] == 0;
}
