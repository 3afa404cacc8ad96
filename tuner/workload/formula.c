// Operands for level 3, and the check of a result against the routine's formula.
#include <complex.h>
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "tuner/workload/workload.h"
#include "tuner/workload/workload_parts.h"

typedef double complex number;

enum { COLUMNS_AT_ONCE = 8 };

static number *vector_of(int64_t count) { return workload_allocate(count + 1, sizeof(number)); }

static int64_t parts_of(const struct call *call) {
  return precision_is_complex(call->precision) ? 2 : 1;
}

// A column as it was bound, as real numbers.
static void draw_column(const struct workload *workload, enum operand operand, int64_t rows,
                        int64_t j, double *column) {
  const struct call *call = &workload->call;
  bool triangle = operand == OPERAND_A && call_is_triangular(call);
  double scale = triangle ? 1 / (double)call->k : 1;
  uint64_t state =
      ((workload->binding_seed * 4 + operand) << 32 | (uint64_t)j) * 0x9e3779b97f4a7c15U;
  for (int64_t i = 0; i < rows * parts_of(call); i++) {
    column[i] = (workload_random(&state) - 0.5) * scale;
  }
  if (triangle) column[j * parts_of(call)] += 1;
  if (precision_is_double(call->precision)) return;
  for (int64_t i = 0; i < rows * parts_of(call); i++) column[i] = (float)column[i];
}

// How a stored matrix is read as a factor.
enum reading { AS_STORED, AS_TRIANGULAR, AS_SYMMETRIC };

// One pass over an operand's columns, shared among threads.
struct pass {
  struct workload *workload;
  enum operand operand;
  struct block block;
  _Atomic int64_t next;
  // For a product y += op(matrix) x; with no x, the pass writes the operand instead.
  enum reading reading;
  bool as_bound;  // Reads the output as it was before the call.
  bool transposed, conjugated;
  const number *x;
  number *y;
  int64_t y_count;
  pthread_mutex_t lock;
};

static void store_column(const struct pass *pass, int64_t j, const double *column) {
  const struct call *call = &pass->workload->call;
  void *stored = call_address(call, pass->operand, 0, j);
  int64_t count = pass->block.rows * parts_of(call);
  if (precision_is_double(call->precision)) {
    memcpy(stored, column, (size_t)count * sizeof *column);
  } else {
    for (int64_t i = 0; i < count; i++) ((float *)stored)[i] = (float)column[i];
  }
}

static void load_column(const struct pass *pass, int64_t j, double *column) {
  const struct call *call = &pass->workload->call;
  const void *stored = call_address(call, pass->operand, 0, j);
  int64_t count = pass->block.rows * parts_of(call);
  if (precision_is_double(call->precision)) {
    memcpy(column, stored, (size_t)count * sizeof *column);
  } else {
    for (int64_t i = 0; i < count; i++) column[i] = ((const float *)stored)[i];
  }
}

// Without the care for infinities that makes C's own product slow.
static number times(number a, number b) {
  return (creal(a) * creal(b) - cimag(a) * cimag(b)) +
         (creal(a) * cimag(b) + cimag(a) * creal(b)) * I;
}

static void multiply_column(const struct pass *pass, int64_t j, const double *column, number *y) {
  const struct call *call = &pass->workload->call;
  bool is_complex = precision_is_complex(call->precision);
  bool mirrors = pass->reading == AS_SYMMETRIC;
  bool hermitian = mirrors && call_is_hermitian(call);
  int64_t end = pass->block.part == PART_UPPER ? j + 1 : pass->block.rows;
  for (int64_t i = pass->block.part == PART_LOWER ? j : 0; i < end; i++) {
    number value = is_complex ? ((const number *)column)[i] : column[i];
    if (pass->conjugated) value = conj(value);
    if (i == j && pass->reading == AS_TRIANGULAR && call->unit_diagonal) value = 1;
    if (i == j && hermitian && (pass->as_bound || pass->operand == OPERAND_A)) value = creal(value);
    if (!pass->transposed) y[i] += times(value, pass->x[j]);
    if (pass->transposed || (mirrors && i != j)) {
      y[j] += times(hermitian ? conj(value) : value, pass->x[i]);
    }
  }
}

static void run_pass(void *argument) {
  struct pass *pass = argument;
  double *column = (double *)vector_of(pass->block.rows);
  number *y = vector_of(pass->y_count);
  for (int64_t first;
       (first = atomic_fetch_add(&pass->next, COLUMNS_AT_ONCE)) < pass->block.columns;) {
    for (int64_t j = first; j < min64(first + COLUMNS_AT_ONCE, pass->block.columns); j++) {
      if (pass->x && !pass->as_bound) {
        load_column(pass, j, column);
      } else {
        draw_column(pass->workload, pass->operand, pass->block.rows, j, column);
      }
      pass->x ? multiply_column(pass, j, column, y) : store_column(pass, j, column);
    }
  }
  pthread_mutex_lock(&pass->lock);
  for (int64_t i = 0; i < pass->y_count; i++) pass->y[i] += y[i];
  pthread_mutex_unlock(&pass->lock);
  free(column);
  free(y);
}

static void share(struct pass *pass) {
  struct workload *workload = pass->workload;
  pass->block = call_block(&workload->call, pass->operand);
  pthread_mutex_init(&pass->lock, NULL);
  workload_share(workload, pass->block.rows * pass->block.columns, run_pass, pass);
}

void formula_fill(struct workload *workload, enum operand operand) {
  share(&(struct pass){.workload = workload, .operand = operand});
}

// A factor of the routine's formula.
struct factor {
  enum operand operand;
  enum reading reading;
  bool transposed, conjugated, as_bound;
};

// y += scale * left * right * x. `right` may be NULL.
static void add_product(struct workload *workload, number scale, struct factor left,
                        const struct factor *right, const number *x, number *y) {
  const struct factor *factors[] = {right, &left};
  number *value = NULL;
  int64_t count = 0;
  for (int i = !right; i < COUNT_OF(factors); i++) {
    const struct factor *factor = factors[i];
    struct block block = call_block(&workload->call, factor->operand);
    count = factor->transposed ? block.columns : block.rows;
    struct pass pass = {.workload = workload,
                        .operand = factor->operand,
                        .reading = factor->reading,
                        .as_bound = factor->as_bound,
                        .transposed = factor->transposed,
                        .conjugated = factor->conjugated,
                        .x = value ? value : x,
                        .y = vector_of(count),
                        .y_count = count};
    share(&pass);
    free(value);
    value = pass.y;
  }
  for (int64_t i = 0; i < count; i++) y[i] += scale * value[i];
  free(value);
}

static struct factor factor_of(enum operand operand, enum transpose transpose) {
  return (struct factor){operand, AS_STORED, transpose != TRANSPOSE_NONE,
                         transpose == TRANSPOSE_CONJUGATE};
}

// Applies both sides of the formula to x.
static void evaluate(struct workload *workload, const number *x, number *found, number *wanted) {
  const struct call *call = &workload->call;
  number alpha = call->alpha.real + call->alpha.imaginary * I;
  struct factor after = {OPERAND_C, call_is_rank_update(call) ? AS_SYMMETRIC : AS_STORED};
  struct factor before = after;
  before.as_bound = true;
  struct factor a = factor_of(OPERAND_A, call->transa);
  struct factor b = call_is_triangular(call) ? before : factor_of(OPERAND_B, call->transb);
  if (call_has_side(call)) a.reading = call_is_triangular(call) ? AS_TRIANGULAR : AS_SYMMETRIC;
  bool a_first = call->side == SIDE_LEFT;

  if (call->operation == OPERATION_TRSM) {
    add_product(workload, 1, a_first ? a : after, a_first ? &after : &a, x, found);
    add_product(workload, alpha, before, NULL, x, wanted);
    return;
  }
  add_product(workload, 1, after, NULL, x, found);
  if (!scalar_is(call->beta, 0)) {
    add_product(workload, call->beta.real + call->beta.imaginary * I, before, NULL, x, wanted);
  }
  if (!call_is_rank_update(call)) {
    add_product(workload, alpha, a_first ? a : b, a_first ? &b : &a, x, wanted);
    return;
  }
  enum operand second = call_is_rank_2k(call) ? OPERAND_B : OPERAND_A;
  bool hermitian = call_is_hermitian(call);
  struct factor mirrored = {second, AS_STORED, !a.transposed, !a.transposed && hermitian};
  add_product(workload, alpha, a, &mirrored, x, wanted);
  if (second == OPERAND_A) return;
  mirrored.operand = OPERAND_A;
  add_product(workload, hermitian ? conj(alpha) : alpha, factor_of(OPERAND_B, call->transa),
              &mirrored, x, wanted);
}

bool formula_holds(struct workload *workload) {
  const struct call *call = &workload->call;
  number *x = vector_of(call->n);
  number *found = vector_of(call->m);
  number *wanted = vector_of(call->m);
  uint64_t state = workload->binding_seed;
  for (int64_t j = 0; j < call->n; j++) {
    x[j] = (workload_random(&state) < 0.5 ? -1 : 1) * (1 + workload_random(&state));
  }
  evaluate(workload, x, found, wanted);

  // Rounding errors add up like a random walk, over k in the product and over n in this check.
  // An entry of `wanted` can be small by chance, so the scale has a floor from the data's size.
  double squares = 0;
  for (int64_t i = 0; i < call->m; i++) squares += pow(cabs(wanted[i]), 2);
  double scale = fmax(sqrt(squares / (double)call->m), 0.1 * sqrt((double)call->n));
  double epsilon = precision_is_double(call->precision) ? DBL_EPSILON : FLT_EPSILON;
  double tolerance = scale * (16 * epsilon * sqrt((double)call->k + 16) +
                              16 * DBL_EPSILON * sqrt((double)call->n));
  bool right = true;
  for (int64_t i = 0; i < call->m; i++) right &= cabs(found[i] - wanted[i]) <= tolerance;
  free(x);
  free(found);
  free(wanted);
  return right;
}
