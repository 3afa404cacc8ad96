#include "src/lapack/svd_newton_schulz.h"

#include "src/lapack/check.h"
#include "src/lapack/svd_arguments.h"

// A step takes each singular value x of X to p(s x), where p(y) = (3 y - y^3) / 2. A larger stretch
// s would take fewer steps, but bring the largest values so near 0 that they lose their digits.
static const double most_stretch = 1.62;

// The least singular value that the iteration provides for, in a matrix of Frobenius norm 1. A Gram
// matrix cannot tell a smaller one from 0.
static double least_value(enum precision precision) {
  return 2 * __builtin_sqrt(check_epsilon(precision));
}

// cuSOLVER's iteration has fewer operations, but in factorisations, which only large orders run
// quickly. In single precision, most square matrices have a value under the least.
bool newton_schulz_pays(const struct call *call) {
  int64_t largest_order = precision_is_complex(call->precision) ? 2048 : 4096;
  return svd_order(call) <= largest_order &&
         (precision_is_double(call->precision) || call->m != call->n);
}

enum { NUMBERS, NORMS };  // The views of the two steps that choose STEP_SCALE's numbers.

static double frobenius_norm(const struct view *norms) {
  double sum = 0;
  for (int64_t j = 0; j < norms->rows; j++) {
    double of_column = view_load(norms, j, NORM_EUCLIDEAN).real;
    sum += of_column * of_column;
  }
  return __builtin_sqrt(sum);
}

static enum step_verdict set_factor(const struct step *step, double factor) {
  double *numbers = step->views[NUMBERS].data;
  numbers[SCALE_FACTOR] = factor;
  numbers[SCALE_NEGLIGIBLE] = numbers[SCALE_PERTURBATION] = 0;
  return VERDICT_PASSED;
}

static enum step_verdict choose_shift(const struct call *call, const struct step *step) {
  double least = least_value(call->precision) * frobenius_norm(&step->views[NORMS]);
  return set_factor(step, least * least);
}

static enum step_verdict choose_inverse_norm(const struct call *call, const struct step *step) {
  (void)call;
  return set_factor(step, 1 / frobenius_norm(&step->views[NORMS]));
}

// Multiplies `matrix` by the factor that `choose` finds from the norms of `measured`.
static void scale(struct steps *out, struct view matrix, host_function *choose,
                  struct view measured) {
  const struct view numbers = steps_allocate(out, AREA_SHARED, PRECISION_D, SCALE_COUNT, 1);
  const struct view norms = compose_norms(out, measured);
  COMPOSE_HOST(out, choose, 1 << NUMBERS, numbers, norms);
  COMPOSE(out, STEP_SCALE, matrix, numbers);
}

// No value is under the least if T^H T, less its square, is positive definite.
void newton_schulz_require_convergence(struct steps *out, struct view t, struct view spare) {
  const struct view shifted = view_as(spare, PART_LOWER, FORM_PLAIN);
  COMPOSE(out, STEP_IDENTITY, spare);
  scale(out, spare, choose_shift, t);
  compose_gram(out, 1, t, -1, shifted);
  COMPOSE(out, STEP_POTRF, shifted)->is_attempt = true;
  COMPOSE(out, STEP_HOST);
}

// factor = linear I + cubic X^H X, in full.
static void form_factor(struct steps *out, double linear, double cubic, struct view x,
                        struct view factor) {
  COMPOSE(out, STEP_IDENTITY, factor);
  compose_gram(out, cubic, x, linear, view_as(factor, PART_LOWER, FORM_PLAIN));
  COMPOSE(out, STEP_COPY, view_as(factor, PART_LOWER, FORM_HERMITIAN),
          view_as(factor, PART_UPPER, FORM_PLAIN));
}

// Returns whichever of `x` and `next` ends with the unitary factor of `x`. Its singular values lie
// between `least` and 1 all along, and the best stretch takes both of those to the same value.
static struct view iterate(struct steps *out, struct view x, struct view next, struct view factor) {
  double error_before_last_step = __builtin_sqrt(check_epsilon(x.precision)) / 8;
  for (double least = least_value(x.precision); 1 - least > error_before_last_step;) {
    double stretch = __builtin_sqrt(3 / (1 + least + least * least));
    if (stretch > most_stretch) stretch = most_stretch;
    double linear = 1.5 * stretch;
    double cubic = -0.5 * stretch * stretch * stretch;
    form_factor(out, linear, cubic, x, factor);
    compose_multiply(out, 1, x, factor, next);
    const struct view previous = x;
    x = next;
    next = previous;
    least *= linear + cubic * least * least;
  }
  // The last step squares the error. As a small correction to X it also rounds to exactly 1 where
  // the matrix is diagonal or a permutation, whose values programs expect to be exact.
  form_factor(out, -0.5, 0.5, x, factor);
  COMPOSE(out, STEP_COPY, x, next);
  compose_subtract(out, x, factor, next);
  return next;
}

static enum step_verdict negate(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *values = &step->views[0];
  for (int64_t i = 0; i < values->rows; i++)
    view_store(values, i, 0, -view_load(values, i, 0).real, 0);
  return VERDICT_PASSED;
}

// The eigenvalues of -H rise, so the singular values come out falling.
void newton_schulz_svd(struct steps *out, struct view a, struct view values, struct view u,
                       struct view v) {
  const struct view start = compose_copy(out, a, AREA_SCRATCH, a.precision);
  const struct view next = steps_allocate(out, AREA_SCRATCH, a.precision, a.rows, a.columns);
  scale(out, start, choose_inverse_norm, a);
  const struct view x = iterate(out, start, next, v);
  const struct view lower = view_as(v, PART_LOWER, FORM_PLAIN);
  compose_multiply(out, -1, view_adjoint(x), a, u);
  COMPOSE(out, STEP_COPY, view_as(u, PART_FULL, FORM_HERMITIAN_PART), lower);
  COMPOSE(out, STEP_SYEVD, lower, values)->computes_vectors = true;
  compose_multiply(out, 1, x, v, u);
  COMPOSE_HOST(out, negate, 1, values);
}
