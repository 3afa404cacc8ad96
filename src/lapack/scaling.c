#include "src/lapack/scaling.h"

#include <string.h>

#include "src/lapack/check.h"

// Indexed by precision_is_double. The largest element is scaled to about the first, far above
// underflow and safely below overflow. One beyond the second, or its inverse, is for the CPU.
static const double scaled_sizes[] = {0x1p30, 0x1p300};
static const double largest_sizes[] = {0x1p100, 0x1p700};

// Single precision has few digits to lose, unless it is solved in double.
static const double least_scale_in_single = 1e-2;
static const double least_scale_when_widened = 1e-7;

static const double perturbation_roundings = 4;

double scaling_largest(const struct view *norms) {
  double largest = 0;
  for (int64_t j = 0; j < norms->rows; j++) {
    double of_column = view_load(norms, j, NORM_LARGEST).real;
    if (of_column > largest) largest = of_column;
  }
  return largest;
}

bool scaling_is_possible(const struct call *call, double largest) {
  double most = largest_sizes[precision_is_double(call->precision)];
  return largest == 0 || (largest <= most && largest * most >= 1);
}

double scaling_least_scale(const struct call *call, enum precision precision, double in_double) {
  if (precision != call->precision) return least_scale_when_widened;
  return precision_is_double(precision) ? in_double : least_scale_in_single;
}

static double power_of_two_below(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  bits &= 0x7ff0000000000000U;
  memcpy(&value, &bits, sizeof bits);
  return value;
}

void scaling_choose(const struct view *numbers, enum precision precision, double largest,
                    bool perturbs) {
  double epsilon = check_epsilon(precision);
  double size = scaled_sizes[precision_is_double(precision)];
  double *scale = numbers->data;
  scale[SCALE_FACTOR] = largest > 0 ? size / power_of_two_below(largest) : 1;
  scale[SCALE_NEGLIGIBLE] = epsilon * epsilon * largest;
  scale[SCALE_PERTURBATION] = perturbs ? perturbation_roundings * epsilon * largest : 0;
}
