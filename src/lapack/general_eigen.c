// The eigenproblem of a general matrix: geev and geevx.
#include "src/base/arithmetic.h"
#include "src/lapack/balance.h"
#include "src/lapack/check.h"
#include "src/lapack/general_eigen_arguments.h"
#include "src/lapack/general_eigen_pairs.h"
#include "src/lapack/schur.h"
#include "src/lapack/shapes.h"

// For each unit of volume, with and without vectors. These counts are the customary ones.
enum { FLOPS_WITH_VECTORS = 26, FLOPS_OF_VALUES = 10 };

// cuSOLVER takes over 20 times as long as for a symmetric matrix, and the CPU only about 5 times.
enum { LEAST_BORROWED_SIZE = 640 };

static bool has_vectors(const struct call *call) {
  return call->lapack.flags[GEEV_JOBVL] || call->lapack.flags[GEEV_JOBVR];
}

static void describe_geev(const struct call *call, struct family_shape *shape) {
  int64_t n = clamp64(call->n, 0, INT32_MAX);
  bool is_complex = precision_is_complex(call->precision);
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_READ);
  shape->destroys_a = true;
  if (call->lapack.flags[GEEV_JOBVL])
    shape->operands[OPERAND_B] = shape_of_matrix(call, ACCESS_WRITTEN);
  if (call->lapack.flags[GEEV_JOBVR])
    shape->operands[OPERAND_C] = shape_of_matrix(call, ACCESS_WRITTEN);
  shape->small[GEEV_REAL_PARTS] = (struct small_array){SMALL_ELEMENTS, n, ACCESS_WRITTEN};
  if (!is_complex) shape->small[GEEV_IMAGINARY_PARTS] = shape->small[GEEV_REAL_PARTS];
  shape->least_work[0] = max64((is_complex ? 2 : 3 + has_vectors(call)) * n, 1);
  shape->least_work[1] = shape->least_work[2] = 2 * n;
  if (!has_vectors(call)) shape->flop_share = (double)FLOPS_OF_VALUES / FLOPS_WITH_VECTORS;
}

// With vectors, A receives the Schur form.
static void describe_geevx(const struct call *call, struct family_shape *shape) {
  int64_t n = clamp64(call->n, 0, INT32_MAX);
  bool is_complex = precision_is_complex(call->precision);
  describe_geev(call, shape);
  if (has_vectors(call)) shape->operands[OPERAND_A].access = ACCESS_UPDATED;
  shape->small[GEEV_ILO] = (struct small_array){SMALL_INTEGERS, 1, ACCESS_WRITTEN};
  shape->small[GEEV_IHI] = shape->small[GEEV_ILO];
  shape->small[GEEV_SCALE] = (struct small_array){SMALL_REALS, n, ACCESS_WRITTEN};
  shape->small[GEEV_ABNRM] = (struct small_array){SMALL_REALS, 1, ACCESS_WRITTEN};
  int64_t columns = is_complex ? 2 : 2 + has_vectors(call);
  if (call->lapack.flags[GEEV_SENSE] >= GEEV_SENSE_VECTORS) columns = n + (is_complex ? 2 : 6);
  shape->least_work[0] = max64(columns * n, 1);
}

// The values' condition numbers need the vectors of both sides.
static bool is_valid_for_geevx(const struct call *call, enum argument argument) {
  const unsigned char *flags = call->lapack.flags;
  return (int)argument != ARGUMENT_FLAG_SLOT + GEEV_SENSE ||
         !(flags[GEEV_SENSE] & GEEV_SENSE_VALUES) || (flags[GEEV_JOBVL] && flags[GEEV_JOBVR]);
}

// cuSOLVER has no left vectors and no condition numbers, and it always balances.
static bool takes_job(const struct call *call) {
  const unsigned char *flags = call->lapack.flags;
  return !flags[GEEV_JOBVL] && !flags[GEEV_SENSE] && !flags[GEEV_BALANC];
}

static void screen(struct steps *out, const struct call *call, bool is_thorough) {
  (void)call;
  (void)is_thorough;
  balance_refuse_isolated_values(out);
}

// cuSOLVER can fault, and so lose the GPU, on a cyclic permutation, where the usual shifts of QR
// iteration make no progress. This refuses a matrix with as few couplings as a permutation, and one
// whose square has no trace once the mean is taken from its diagonal, as a long cycle's has none.
static enum step_verdict refuse_cycles(const struct call *call, const struct step *step) {
  const struct view *a = &step->views[0];
  struct scalar mean = {0, 0};
  for (int64_t j = 0; j < call->n; j++)
    mean = complex_sum(mean, complex_scaled(view_load(a, j, j), 1 / (double)call->n));
  struct scalar trace = {0, 0};
  double squares = 0;
  int64_t couplings = 0;
  for (int64_t j = 0; j < call->n; j++) {
    const struct scalar shifted = complex_difference(view_load(a, j, j), mean);
    struct scalar own = complex_product(shifted, shifted);
    squares += complex_square(shifted);
    for (int64_t i = 0; i < j; i++) {
      const struct scalar above = balance_element(a, &step->views[1], i, j);
      const struct scalar below = balance_element(a, &step->views[1], j, i);
      own = complex_sum(own, complex_scaled(complex_product(above, below), 2));
      squares += complex_square(above) + complex_square(below);
      couplings += (complex_square(above) > 0) + (complex_square(below) > 0);
    }
    trace = complex_sum(trace, own);
  }
  if (call->n > 2 && couplings <= call->n) return VERDICT_UNSUITED;
  double size = __builtin_fabs(trace.real) + __builtin_fabs(trace.imaginary);
  return size < check_epsilon(call->precision) * squares ? VERDICT_UNSUITED : VERDICT_PASSED;
}

// The vectors are always computed, since nothing else shows that a value is right.
static bool solve(struct steps *out, const struct call *call) {
  int64_t n = call->n;
  struct view a = compose_operand(out, OPERAND_A);
  const struct view balance = balance_find(out);
  COMPOSE_HOST(out, refuse_cycles, 0, a, balance);
  const struct view vectors = call->lapack.flags[GEEV_JOBVR]
                                  ? compose_operand(out, OPERAND_C)
                                  : steps_allocate(out, AREA_SCRATCH, a.precision, n, n);
  bool leaves_schur_form = call_writes(call, OPERAND_A);
  if (leaves_schur_form) a = compose_copy(out, a, AREA_SCRATCH, a.precision);
  const struct view values = general_eigen_pairs(out, a, balance, vectors);
  if (leaves_schur_form) schur_from_vectors(out, balance, values, vectors, a);
  COMPOSE(out, STEP_COPY, view_rows(values, 0, n), out->small[GEEV_REAL_PARTS]);
  if (values.rows > n)
    COMPOSE(out, STEP_COPY, view_rows(values, n, 2 * n), out->small[GEEV_IMAGINARY_PARTS]);
  return true;
}

#define TUNING(priority)                                                               \
  {                                                                                    \
    PROBLEM_GENERAL_EIGENVALUES, priority, OPERATION_SYEVD,                            \
        .is_newer_than_profiles = true, .heavy_flags = "NV", .waits_for_memory = true, \
        .least_borrowed_size = LEAST_BORROWED_SIZE                                     \
  }

const struct family family_geev = {describe_geev,    FLOPS_WITH_VECTORS, .takes_job = takes_job,
                                   .screen = screen, .methods = {solve}, .tuning = TUNING(20)};

const struct family family_geevx = {
    describe_geevx,         FLOPS_WITH_VECTORS, .is_valid = is_valid_for_geevx,
    .takes_job = takes_job, .screen = screen,   .methods = {solve},
    .tuning = TUNING(27)};
