// Problems for LAPACK. Each matrix is the identity, or a permutation, plus noise of norm about a
// half, so that all libraries choose the same pivots and agree closely.
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"
#include "tuner/workload/workload.h"
#include "tuner/workload/workload_parts.h"

enum { PRIME = 1000003 };

static int64_t best_work_length(const struct call *call, int kind) {
  const void *first = call->lapack.work[kind];
  if (kind == WORK_KINDS - 1) return lapack_integer(call, first, 0);
  return (int64_t)scalar_load(precision_real(call->precision), first).real;
}

// Gives the call the workspace that the CPU library asks for.
static bool bind_work(struct workload *workload, struct call *call) {
  union element answers[WORK_KINDS] = {0};
  struct call query = *call;
  for (int kind = 0; kind < WORK_KINDS; kind++) {
    query.lapack.work[kind] = &answers[kind];
    query.lapack.work_lengths[kind] = -1;
  }
  if (call_takes(call, ARGUMENT_WORK)) cpu_run(workload->cpu->routines, &query);
  for (int kind = 0; kind < WORK_KINDS; kind++) {
    int64_t length = max64(best_work_length(&query, kind), lapack_least_work(call, kind));
    if (!workload_reserve(&workload->work[kind], length * lapack_work_element_bytes(call, kind)))
      return false;
    call->lapack.work[kind] = workload->work[kind].data;
    call->lapack.work_lengths[kind] = length;
  }
  return true;
}

// The integers that a check compares come before the values.
bool lapack_problem_bind(struct workload *workload, struct call *call) {
  struct array *small = &workload->small_arrays;
  if (!workload_reserve(small, 3 * (call->n + 1) * (int64_t)sizeof(union element))) return false;
  union element *at = memset(small->data, 0, (size_t)small->bytes);
  struct lapack_arguments *lapack = &call->lapack;
  lapack->is_wide = spelling_is_wide(workload->cpu->spelling);
  lapack->info = at++;
  lapack->found = at++;
  lapack->abstol = at++;
  lapack->pivots = at;
  lapack->values = at + call->n;
  lapack->ifail = at + 2 * call->n;
  for (int64_t i = 0; lapack_reads_factors(call) && i < call->n; i++) {
    lapack_set_integer(call, lapack->pivots, i, i + 1 + PRIME % (call->n - i));
    scalar_store(call->precision, (struct scalar){1.5, 0},
                 (char *)lapack->values + i * precision_bytes(call->precision));
  }
  return bind_work(workload, call);
}

void lapack_problem_shape(struct workload *workload, enum operand operand) {
  const struct call *call = &workload->call;
  if (operand == OPERAND_C || (operand == OPERAND_B && lapack_has_right_sides(call))) return;
  bool permutes = lapack_pivot_count(call) && !lapack_reads_factors(call) && call->m % PRIME;
  for (int64_t j = 0; j < min64(call->m, call->n); j++) {
    int64_t row = permutes ? (j + 1) * PRIME % call->m : j;
    scalar_store(call->precision, (struct scalar){1, 0}, call_address(call, operand, row, j));
  }
}

// y = M x, for a block of an operand.
static void multiply(const struct workload *workload, struct block block, const void *x, void *y) {
  const struct call *whole = &workload->call;
  struct call product =
      call_of_routine(ROUTINE(block.part ? OPERATION_SYMV : OPERATION_GEMV, whole->precision));
  product.uplo = block.part;
  product.m = block.rows;
  product.n = block.columns;
  product.operands[OPERAND_A] = whole->operands[block.operand];
  product.operands[OPERAND_B] = (struct matrix){(void *)x, 1};
  product.operands[OPERAND_C] = (struct matrix){y, 1};
  cpu_run(workload->cpu->routines, &product);
}

static double squared_distance(const struct call *call, const char *x, const char *y) {
  enum precision real = precision_real(call->precision);
  double sum = 0;
  for (int64_t at = 0; at < call->n * precision_bytes(call->precision);
       at += precision_bytes(real)) {
    sum += pow(scalar_load(real, x + at).real - scalar_load(real, y + at).real, 2);
  }
  return sum;
}

// With Z's columns added under random signs, u = Z s and v = Z L s must satisfy A u = B v, or the
// equation of the call's type, and u must be as long as that many unit vectors make it.
bool lapack_problem_has_its_vectors(struct workload *workload) {
  const struct call *call = &workload->call;
  bool selects = call_takes(call, ARGUMENT_FOUND);
  struct block vectors = call_output_block(call, selects ? OPERAND_C : OPERAND_A);
  if (selects)
    vectors.columns = clamp64(lapack_integer(call, call->lapack.found, 0), 0, vectors.columns);
  enum { SIGNS, SCALED, U, V, LEFT, RIGHT, ZERO, VECTORS };
  char *vector[VECTORS];
  for (int i = 0; i < VECTORS; i++) vector[i] = workload_allocate(call->n, sizeof(union element));
  enum precision real = precision_real(call->precision);
  uint64_t random = workload->binding_seed;
  for (int64_t j = 0; j < vectors.columns; j++) {
    double sign = workload_random(&random) < 0.5 ? -1 : 1;
    double value = scalar_load(real, (char *)call->lapack.values + j * precision_bytes(real)).real;
    int64_t at = j * precision_bytes(call->precision);
    scalar_store(call->precision, (struct scalar){sign, 0}, vector[SIGNS] + at);
    scalar_store(call->precision, (struct scalar){sign * value, 0}, vector[SCALED] + at);
  }
  multiply(workload, vectors, vector[SIGNS], vector[U]);
  multiply(workload, vectors, vector[SCALED], vector[V]);
  double length = squared_distance(call, vector[U], vector[ZERO]) / (double)vectors.columns;
  workload_reset(workload);
  const struct block a = call_block(call, OPERAND_A);
  const struct block b = call_block(call, OPERAND_B);
  multiply(workload, call->lapack.itype == 2 ? b : a, vector[U], vector[LEFT]);
  int other = V;
  int product = LEFT;
  if (b.rows && call->lapack.itype == 1) multiply(workload, b, vector[V], vector[other = RIGHT]);
  if (call->lapack.itype > 1)
    multiply(workload, call->lapack.itype == 2 ? a : b, vector[LEFT], vector[product = RIGHT]);
  double error =
      sqrt(squared_distance(call, vector[product], vector[other]) / (double)vectors.columns);
  for (int i = 0; i < VECTORS; i++) free(vector[i]);
  double epsilon = real == PRECISION_D ? DBL_EPSILON : FLT_EPSILON;
  return length > 0.4 && length < 2.5 && error <= epsilon * (double)(64 + call->n);
}
