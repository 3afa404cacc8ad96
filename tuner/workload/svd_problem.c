// The results of the SVD that are not unique. Vectors are checked by their sums under random signs.
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/lapack/svd_arguments.h"
#include "tuner/workload/workload.h"
#include "tuner/workload/workload_parts.h"

enum { POWERS = 3 };

// For a side's vectors W and signs s, the first three are the sums W s, W S s and W S^2 s.
enum { SIGNS = POWERS, PRODUCT, VECTORS };
struct side_vectors {
  char *of[VECTORS];
};

// For sums of `terms` vectors of about unit length.
static bool are_close(const struct call *call, const char *x, const char *y, int64_t length,
                      int64_t terms) {
  double sum = lapack_problem_squared_distance(call, x, y, length);
  double epsilon = precision_is_double(call->precision) ? DBL_EPSILON : FLT_EPSILON;
  return sqrt(sum / (double)terms) <= epsilon * (double)(64 + max64(call->m, call->n));
}

// Writes so many elements of S^power s, and then zeros up to `count`.
static void weigh_signs(const struct workload *workload, int power, int64_t signs, int64_t count,
                        char *x) {
  const struct call *call = &workload->call;
  enum precision real = precision_real(call->precision);
  const char *values = call->lapack.small[SVD_VALUES];
  uint64_t random = workload->binding_seed;
  for (int64_t j = 0; j < count; j++) {
    double weight = j >= signs ? 0 : workload_random(&random) < 0.5 ? -1 : 1;
    if (power && j < signs)
      weight *= pow(scalar_load(real, values + j * precision_bytes(real)).real, power);
    scalar_store(call->precision, (struct scalar){weight, 0},
                 x + j * precision_bytes(call->precision));
  }
}

// Forms a side's sums. False unless all its vectors are orthonormal.
static bool add_up(const struct workload *workload, enum side side, char *const *vector) {
  const struct call *call = &workload->call;
  const struct block block = svd_vectors_block(call, side);
  bool are_rows = side == SIDE_RIGHT;
  int64_t count = are_rows ? block.rows : block.columns;
  weigh_signs(workload, 0, count, count, vector[SIGNS]);
  lapack_problem_multiply(workload, block, are_rows, vector[SIGNS], vector[0]);
  lapack_problem_multiply(workload, block, !are_rows, vector[0], vector[PRODUCT]);
  bool are_orthonormal = are_close(call, vector[SIGNS], vector[PRODUCT], count, count);
  for (int power = 0; power < POWERS; power++) {
    weigh_signs(workload, power, call->k, count, vector[SIGNS]);
    lapack_problem_multiply(workload, block, are_rows, vector[SIGNS], vector[power]);
  }
  return are_orthonormal;
}

// A V s = U S s, and A^H U s = V S s. Without the other side, A^H A V s = V S^2 s, and so for U.
static bool is_mapped_rightly(const struct workload *workload, enum side side,
                              const struct side_vectors sides[2]) {
  const struct call *call = &workload->call;
  const struct block a = call_block(call, OPERAND_A);
  bool is_left = side == SIDE_LEFT;
  enum side other = is_left ? SIDE_RIGHT : SIDE_LEFT;
  char *const *own = sides[side].of;
  lapack_problem_multiply(workload, a, is_left, own[0], own[PRODUCT]);
  if (svd_job(call, other))
    return are_close(call, own[PRODUCT], sides[other].of[1], is_left ? call->n : call->m, call->k);
  lapack_problem_multiply(workload, a, !is_left, own[PRODUCT], own[1]);
  return are_close(call, own[1], own[2], is_left ? call->m : call->n, call->k);
}

bool svd_problem_has_its_vectors(struct workload *workload) {
  const struct call *call = &workload->call;
  struct side_vectors sides[2];
  bool right = true;
  for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
    for (int i = 0; i < VECTORS; i++)
      sides[side].of[i] = workload_allocate(max64(call->m, call->n) + 1, sizeof(union element));
    if (svd_job(call, side)) right &= add_up(workload, side, sides[side].of);
  }
  workload_reset(workload);
  for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
    if (svd_job(call, side)) right &= is_mapped_rightly(workload, side, sides);
  }
  for (int i = 0; i < 2 * VECTORS; i++) free(sides[i / VECTORS].of[i % VECTORS]);
  return right;
}

void svd_problem_fold_residuals(const struct call *call) {
  for (int64_t j = 0; call->m > call->n && j < call->k; j++) {
    double length = 0;
    for (int64_t i = call->n; i < call->m; i++) {
      char *at = call_address(call, OPERAND_B, i, j);
      const struct scalar element = scalar_load(call->precision, at);
      length = hypot(length, hypot(element.real, element.imaginary));
      scalar_store(call->precision, (struct scalar){0, 0}, at);
    }
    scalar_store(call->precision, (struct scalar){length, 0},
                 call_address(call, OPERAND_B, call->n, j));
  }
}
