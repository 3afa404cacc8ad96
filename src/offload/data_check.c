#include "src/offload/data_check.h"

#include <float.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"
#include "src/offload/copy.h"

enum { LANES = 32 };  // Of 16 bits.

// Sums of squares must neither overflow nor vanish.
static const double largest_single = 0x1p50;
static const double largest_double = 0x1p400;

// A pivot is in doubt below this many rounding errors, times the root of the order, of its scale.
static const double doubtful_roundings = 16;

struct data_check {
  const struct call *call;
  bool has_bad_diagonal;
  _Atomic double largest[OPERAND_COUNT];
  // For each column: the diagonal element, before a Cholesky factorisation; else A's largest.
  _Atomic double scales[];
};

static bool factors_by_cholesky(const struct call *call) {
  return call->operation == OPERATION_POTRF || call->operation == OPERATION_POSV ||
         call_takes(call, ARGUMENT_ITYPE);
}

static bool factors_columns(const struct call *call) {
  return call->operation == OPERATION_GETRF || call->operation == OPERATION_GESV ||
         call->operation == OPERATION_GEQRF;
}

static struct scalar diagonal_element(const struct call *call, int64_t j) {
  enum operand factored = call_takes(call, ARGUMENT_ITYPE) ? OPERAND_B : OPERAND_A;
  return scalar_load(call->precision, call_address(call, factored, j, j));
}

struct data_check *data_check_open(const struct call *call) {
  struct data_check *check = calloc(1, sizeof *check + (size_t)call->n * sizeof *check->scales);
  if (!check) return NULL;
  check->call = call;
  for (int64_t j = 0; factors_by_cholesky(call) && j < call->n; j++) {
    double value = diagonal_element(call, j).real;
    atomic_init(&check->scales[j], value);
    check->has_bad_diagonal |= !(value > 0);
  }
  return check;
}

static void raise_lanes(int16_t tops[LANES], const char *data) {
  int16_t lanes[LANES];
  memcpy(lanes, data, sizeof lanes);
  for (int i = 0; i < LANES; i++) {
    int16_t bits = (int16_t)(lanes[i] & INT16_MAX);
    tops[i] = (int16_t)(bits > tops[i] ? bits : tops[i]);
  }
}

// The largest of some real numbers, by their leading 16 bits, which any processor compares in
// vectors. NaN counts as infinite.
static double largest_of(const char *data, int64_t bytes, bool is_double) {
  int16_t tops[LANES] = {0};
  char rest[sizeof tops] = {0};
  for (; bytes >= (int64_t)sizeof tops; bytes -= sizeof tops, data += sizeof tops)
    raise_lanes(tops, data);
  raise_lanes(tops, memcpy(rest, data, (size_t)bytes));
  int lanes_a_number = is_double ? 4 : 2;
  int64_t top = 0;
  for (int i = lanes_a_number - 1; i < LANES; i += lanes_a_number) top = max64(top, tops[i]);
  const union element leading = {.index = top << (is_double ? 48 : 16)};
  double value = is_double ? leading.doubles[0] : leading.singles[0];
  return value <= DBL_MAX ? value : __builtin_inf();
}

static void raise_to(_Atomic double *largest, double value) {
  double seen = atomic_load(largest);
  while (value > seen && !atomic_compare_exchange_weak(largest, &seen, value)) continue;
}

// Of a triangle's diagonal, only the real part counts.
static double largest_in_column(const struct call *call, const struct block *block, int64_t j) {
  int64_t first;
  int64_t end;
  int64_t column = block->column + j;
  bool is_double = precision_is_double(call->precision);
  copy_referenced_rows(block, false, j, &first, &end);
  double largest = largest_of(call_address(call, block->operand, block->row + first, column),
                              (end - first) * precision_bytes(call->precision), is_double);
  if (block->part == PART_FULL) return largest;
  double diagonal = largest_of(call_address(call, block->operand, column, column),
                               precision_bytes(precision_real(call->precision)), is_double);
  return diagonal > largest ? diagonal : largest;
}

void data_check_scan(struct data_check *check, const struct block *block) {
  const struct call *call = check->call;
  for (int64_t j = 0; j < block->columns; j++) {
    double largest = largest_in_column(call, block, j);
    raise_to(&check->largest[block->operand], largest);
    if (block->operand == OPERAND_A && factors_columns(call))
      raise_to(&check->scales[block->column + j], largest);
  }
}

static bool is_ordinary(const struct call *call, double magnitude) {
  double most = precision_is_double(call->precision) ? largest_double : largest_single;
  return magnitude == 0 || (magnitude <= most && magnitude * most >= 1);
}

bool data_check_accepts_inputs(const struct data_check *check) {
  const struct call *call = check->call;
  bool accepts = !check->has_bad_diagonal && is_ordinary(call, check->largest[OPERAND_A]) &&
                 is_ordinary(call, check->largest[OPERAND_B]);
  for (int64_t j = 0; accepts && j < call->n; j++) accepts = is_ordinary(call, check->scales[j]);
  return accepts;
}

bool data_check_accepts_outputs(const struct data_check *check) {
  const struct call *call = check->call;
  bool is_cholesky = factors_by_cholesky(call);
  if (!is_cholesky && !(factors_columns(call) && call_takes(call, ARGUMENT_PIVOTS))) return true;
  int64_t order = min64(call->m, call->n);
  double doubtful = doubtful_roundings * (double)square_root_down(order) *
                    (precision_is_double(call->precision) ? DBL_EPSILON : FLT_EPSILON);
  for (int64_t j = 0; j < order; j++) {
    struct scalar element = diagonal_element(call, j);
    double pivot = is_cholesky ? element.real * element.real
                               : __builtin_fabs(element.real) + __builtin_fabs(element.imaginary);
    if (!(pivot > doubtful * check->scales[j] && pivot <= DBL_MAX)) return false;
  }
  return true;
}
