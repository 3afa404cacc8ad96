#include "src/lapack/singular.h"

#include "src/lapack/check.h"

static bool rows_are_equal(const struct view *probes, int64_t i, int64_t j) {
  for (int probe = 0; probe < PROBE_COUNT; probe++) {
    if (view_load(probes, i, probe).real != view_load(probes, j, probe).real) return false;
  }
  return view_load(probes, i, 0).imaginary == view_load(probes, j, 0).imaginary;
}

// Equal rows of a matrix give equal rows of its product with the probes. A hash table finds them.
static enum step_verdict refuse_dependent_rows(const struct call *call, const struct step *step) {
  const struct view *product = &step->views[0];
  int64_t *table = view_integers(&step->views[1]);
  uint64_t size = (uint64_t)step->views[1].rows;
  for (uint64_t at = 0; at < size; at++) table[at] = -1;
  for (int64_t i = 0; i < call->n; i++) {
    if (view_load(product, i, PROBE_MAGNITUDE).real == 0) return VERDICT_UNSUITED;
    const struct scalar first = view_load(product, i, 0);
    const union element bits = {.doubles = {first.real + first.imaginary}};
    uint64_t at = ((uint64_t)bits.index * 0x9e3779b97f4a7c15U >> 32) * size >> 32;
    for (; table[at] >= 0; at = at + 1 < size ? at + 1 : 0) {
      if (rows_are_equal(product, i, table[at])) return VERDICT_UNSUITED;
    }
    table[at] = i;
  }
  return VERDICT_PASSED;
}

static enum step_verdict fail_on_dependent_rows(const struct call *call, const struct step *step) {
  return refuse_dependent_rows(call, step) == VERDICT_PASSED ? VERDICT_PASSED : VERDICT_FAILED;
}

static void look_for_dependent_rows(struct steps *out, host_function *judge, struct view ax) {
  const struct view table = steps_allocate(out, AREA_SHARED, PRECISION_D, 2 * ax.rows, 1);
  COMPOSE_HOST(out, judge, 0, ax, table);
}

void singular_refuse_dependent_rows(struct steps *out, struct view ax) {
  look_for_dependent_rows(out, refuse_dependent_rows, ax);
}

void singular_fail_on_dependent_rows(struct steps *out, struct view ax) {
  look_for_dependent_rows(out, fail_on_dependent_rows, ax);
}

void singular_refuse_plain_cases(struct steps *out, struct view a, struct view unit,
                                 struct view ax) {
  const struct view of_columns = check_multiply(out, view_adjoint(a), unit, AREA_SHARED);
  singular_refuse_dependent_rows(out, ax);
  singular_refuse_dependent_rows(out, of_columns);
}
