// gemm, gemmt, symm, hemm and the rank updates as products.
#include "kernels/job.h"
#include "src/base/arithmetic.h"

static const struct scalar one = {1, 0};

// op(matrix) as the first factor, or as the second.
static struct factor factor_of(struct matrix matrix, enum transpose transpose, bool is_second) {
  return (struct factor){matrix.data, matrix.ld, (transpose != TRANSPOSE_NONE) != is_second,
                         transpose == TRANSPOSE_CONJUGATE};
}

static struct product product_of(const struct call *call, struct factor a, struct factor b) {
  return (struct product){call->precision, a,       b,       call->operands[OPERAND_C],
                          call->m,         call->n, call->k, call->alpha,
                          call->beta};
}

struct product product_of_sided_call(const struct call *call) {
  bool left = call->side == SIDE_LEFT;
  struct factor square = factor_of(call->operands[OPERAND_A], call->transa, !left);
  struct factor panel = factor_of(call->operands[OPERAND_B], TRANSPOSE_NONE, left);
  return left ? product_of(call, square, panel) : product_of(call, panel, square);
}

static void form(struct job *job, struct product product) {
  if (job->variant->kind == VARIANT_BULK) {
    job_bulk(job, &product);
  } else if (variant_is_fast(job->variant)) {
    job_fast(job, product);
  } else {
    job_tiled(job, job->variant, product);
  }
}

// One triangle of alpha op(x) op(y)^T, or ^H.
static struct product rank_update(const struct call *call, enum operand x, enum operand y) {
  struct product product = product_of(call, factor_of(call->operands[x], call->transa, false),
                                      factor_of(call->operands[y], call->transa, false));
  product.b.conjugate ^= call_is_hermitian(call);
  product.part = call->uplo;
  product.real_diagonal = call_is_hermitian(call);
  return product;
}

static int64_t mirror_ld(int64_t order) { return round_up(order, 32); }

static bool mirror_fits(enum precision precision, int64_t order) {
  return mirror_ld(order) * order <= KERNEL_SCRATCH_BYTES / precision_bytes(precision);
}

static struct matrix mirrored(struct job *job, const struct call *call, int64_t first,
                              int64_t order) {
  struct mirror mirror = {
      call->precision,
      {call_address(call, OPERAND_A, first, first), call->operands[OPERAND_A].ld},
      {job_scratch(job), mirror_ld(order)},
      (int)order,
      call->uplo == PART_LOWER,
      call_is_hermitian(call)};
  job_launch(job, mirror_launch(&mirror), &mirror);
  return mirror.full;
}

bool kernel_expand_symmetric(struct kernel_lane *lane, struct call *call) {
  if (!mirror_fits(call->precision, call->k)) return false;
  struct job job = {lane->gpu, lane};
  struct matrix full = mirrored(&job, call, 0, call->k);
  if (!job_is_live(&job)) return false;
  struct matrix b = call->operands[OPERAND_B];
  call->operation = OPERATION_GEMM;
  call->uplo = PART_FULL;
  call->operands[OPERAND_A] = call->side == SIDE_LEFT ? full : b;
  call->operands[OPERAND_B] = call->side == SIDE_LEFT ? b : full;
  return true;
}

// Adds a block of a symmetric A that is clear of the diagonal. It is stored, or its mirror image
// is.
static void add_off_diagonal(struct job *job, const struct call *call, int64_t first, int64_t count,
                             int64_t inner, int64_t k) {
  bool below = (first > inner) == (call->side == SIDE_LEFT);
  struct call seen = *call;
  if (below != (call->uplo == PART_LOWER)) {
    seen.transa = call_is_hermitian(call) ? TRANSPOSE_CONJUGATE : TRANSPOSE_PLAIN;
  }
  seen.beta = one;
  form(job, product_band(product_of_sided_call(&seen), call->side, first, count, inner, k));
}

// Halves A until a diagonal block fits the scratch memory in full.
static void symmetric(struct job *job, const struct call *call, int64_t first, int64_t order) {
  if (mirror_fits(call->precision, order)) {
    bool left = call->side == SIDE_LEFT;
    struct product product =
        product_band(product_of_sided_call(call), call->side, first, order, first, order);
    *(left ? &product.a : &product.b) =
        factor_of(mirrored(job, call, first, order), TRANSPOSE_NONE, !left);
    form(job, product);
    return;
  }
  int64_t half = round_up(order / 2, 128);
  symmetric(job, call, first, half);
  symmetric(job, call, first + half, order - half);
  add_off_diagonal(job, call, first, half, first + half, order - half);
  add_off_diagonal(job, call, first + half, order - half, first, half);
}

void job_routine(struct job *job, const struct call *call) {
  if (call_is_product(call)) {
    struct product product =
        product_of(call, factor_of(call->operands[OPERAND_A], call->transa, false),
                   factor_of(call->operands[OPERAND_B], call->transb, true));
    product.part = call->uplo;
    form(job, product);
  } else if (call_is_triangular(call)) {
    job_triangular(job, call);
  } else if (call_has_side(call)) {
    symmetric(job, call, 0, call->k);
  } else if (!call_is_rank_2k(call)) {
    form(job, rank_update(call, OPERAND_A, OPERAND_A));
  } else {
    form(job, rank_update(call, OPERAND_A, OPERAND_B));
    struct product second = rank_update(call, OPERAND_B, OPERAND_A);
    if (call_is_hermitian(call)) second.alpha.imaginary = -second.alpha.imaginary;
    second.beta = one;
    form(job, second);
  }
}
