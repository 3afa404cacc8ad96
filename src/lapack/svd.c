// The singular value decomposition: gesdd and gesvd.
#include "src/base/arithmetic.h"
#include "src/lapack/compose.h"
#include "src/lapack/shapes.h"
#include "src/lapack/svd_arguments.h"
#include "src/lapack/svd_factors.h"

enum { SQUARE_FLOPS = 12 };  // For each unit of volume, with vectors.

// The work depends on the data; these counts are the customary ones.
static double flop_share(const struct call *call) {
  double aspect = (double)max64(call->m, call->n) / (double)call->k;
  enum svd_job job = svd_job(call, svd_long_side(call));
  bool has_vectors = svd_job(call, SIDE_LEFT) || svd_job(call, SIDE_RIGHT);
  double reduction = job ? 6 : 2;
  double square = has_vectors ? 6 : 2.0 / 3;
  double extra_vectors = job == SVD_FULL ? 4 * (aspect - 1) : 0;
  return (reduction + square / aspect + extra_vectors) / SQUARE_FLOPS;
}

static void describe_problem(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_READ);
  shape->destroys_a = true;
  for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
    const struct block block = svd_vectors_block(call, side);
    if (block.operand == OPERAND_A) {
      shape->operands[OPERAND_A].access = ACCESS_UPDATED;
    } else if (svd_job(call, side)) {
      shape->operands[block.operand] =
          (struct operand_shape){block.rows, block.columns, PART_FULL, ACCESS_WRITTEN};
    }
  }
  shape->small[SVD_VALUES] = (struct small_array){SMALL_REALS, call->k, ACCESS_WRITTEN};
  if (call->k > 0) shape->flop_share = flop_share(call);
}

// LAPACK accepts less than it documents, and how much depends on whether it starts with QR.
static int64_t least_work_of_real_gesdd(enum svd_job job, int64_t k, int64_t length) {
  bool reduces = length >= k * 11 / 6;
  if (job == SVD_NO_VECTORS) return (reduces ? 8 : 10) * k;
  int64_t usual = (3 + reduces + (job == SVD_OVERWRITES)) * k * k + 7 * k;
  return job == SVD_FULL ? max64(usual, k * k + k + length) : usual;
}

static int64_t least_work_of_complex_gesdd(enum svd_job job, int64_t k, int64_t length) {
  int64_t for_overwriting = job == SVD_OVERWRITES ? k * k : 0;
  if (length < k * 17 / 9) return for_overwriting + 2 * k + length;
  if (job == SVD_NO_VECTORS) return 3 * k;
  return for_overwriting + k * k + max64(3 * k, job == SVD_FULL ? k + length : 0);
}

static void describe_gesdd(const struct call *call, struct family_shape *shape) {
  int64_t k = svd_order_for_work(call);
  int64_t length = svd_length_for_work(call);
  enum svd_job job = svd_job(call, svd_long_side(call));
  describe_problem(call, shape);
  if (precision_is_complex(call->precision)) {
    shape->least_work[0] = least_work_of_complex_gesdd(job, k, length);
    shape->least_work[1] = job ? k * max64(5 * k + 7, 2 * length + 2 * k + 1) : 7 * k;
  } else {
    shape->least_work[0] = least_work_of_real_gesdd(job, k, length);
  }
  shape->least_work[2] = 8 * k;
}

static void describe_gesvd(const struct call *call, struct family_shape *shape) {
  int64_t k = svd_order_for_work(call);
  int64_t length = svd_length_for_work(call);
  describe_problem(call, shape);
  if (!svd_job(call, svd_long_side(call)) && length >= k * 8 / 5) length = k;
  shape->least_work[0] =
      precision_is_complex(call->precision) ? 2 * k + length : max64(3 * k + length, 5 * k);
  shape->least_work[1] = 5 * k;
}

// A cannot hold the vectors of both sides.
static bool is_valid_for_gesvd(const struct call *call, enum argument argument) {
  return (int)argument != ARGUMENT_FLAG_SLOT + SIDE_RIGHT ||
         svd_job(call, SIDE_LEFT) != SVD_OVERWRITES || svd_job(call, SIDE_RIGHT) != SVD_OVERWRITES;
}

static bool solve(struct steps *out, const struct call *call) {
  enum side long_side = svd_long_side(call);
  struct svd_factors factors;
  if (!svd_factor(out, svd_job(call, long_side) == SVD_FULL, &factors)) return false;
  for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
    if (!svd_job(call, side)) continue;
    const struct block block = svd_vectors_block(call, side);
    const struct view vectors = side == long_side ? factors.u : factors.v;
    COMPOSE(out, STEP_COPY, side == SIDE_LEFT ? vectors : view_adjoint(vectors),
            view_block(compose_operand(out, block.operand), 0, 0, block.rows, block.columns));
  }
  return true;
}

const struct family family_gesdd = {
    describe_gesdd, SQUARE_FLOPS, .methods = {solve, solve, solve, solve, solve},
    .tuning = {PROBLEM_SINGULAR_VALUES, 5, OPERATION_SYEVD, .is_newer_than_profiles = true,
               .heavy_flags = "S", .waits_for_memory = true}};

const struct family family_gesvd = {
    describe_gesvd, SQUARE_FLOPS, .is_valid = is_valid_for_gesvd,
    .methods = {solve, solve, solve, solve, solve},
    .tuning = {PROBLEM_SINGULAR_VALUES, 14, OPERATION_SYEVD, .is_newer_than_profiles = true,
               .heavy_flags = "SS", .skips_heavy_flags = true, .waits_for_memory = true}};
