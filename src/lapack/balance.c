#include "src/lapack/balance.h"

#include "src/lapack/check.h"
#include "src/lapack/complex.h"
#include "src/lapack/general_eigen_arguments.h"
#include "src/lapack/scaling.h"

enum { MOST_SWEEPS = 16 };  // The solver repeats them, and so would the CPU library.

static const double least_gain = 0.95;  // gebal's: of the sum of a row's and a column's lengths.
static const double least_scale_in_double = 1e-5;

// Looks outward from the diagonal, so that a dense or banded matrix needs only a few elements.
static bool is_isolated(const struct view *a, int64_t i, bool by_row) {
  for (int64_t distance = 1; distance < a->rows; distance++) {
    for (int64_t k = i - distance; k <= i + distance; k += 2 * distance) {
      if (k >= 0 && k < a->rows && !scalar_is(view_load(a, by_row ? i : k, by_row ? k : i), 0))
        return false;
    }
  }
  return a->rows > 1;
}

static enum step_verdict refuse_isolated_values(const struct call *call, const struct step *step) {
  for (int64_t i = 0; i < call->n; i++) {
    if (is_isolated(&step->views[0], i, false) || is_isolated(&step->views[0], i, true))
      return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

void balance_refuse_isolated_values(struct steps *out) {
  COMPOSE_HOST(out, refuse_isolated_values, 0, compose_operand(out, OPERAND_A));
}

// All the lengths, in one pass in the order of memory. False unless they are ordinary and not 0.
static bool measure(const struct view *a, const struct view *balance) {
  double *rows = balance_column(balance, BALANCE_ROW);
  double *columns = balance_column(balance, BALANCE_COLUMN);
  for (int64_t i = 0; i < a->rows; i++) rows[i] = 0;
  for (int64_t j = 0; j < a->rows; j++) {
    double sum = 0;
    for (int64_t i = 0; i < a->rows; i++) {
      double square = complex_square(balance_element(a, balance, i, j));
      rows[i] += square;
      sum += square;
    }
    columns[j] = sum;
  }
  for (int64_t i = 0; i < a->rows; i++) {
    if (rows[i] == 0 || !check_is_ordinary(a->precision, __builtin_sqrt(rows[i])) ||
        columns[i] == 0 || !check_is_ordinary(a->precision, __builtin_sqrt(columns[i])))
      return false;
  }
  return true;
}

// The power of two that brings a column's length nearest to its row's; 1 if that gains little.
static double best_factor(double column, double row) {
  if (!(column > 0 && row > 0)) return 1;
  double factor = 1;
  while (column * factor < row / factor / 2) factor *= 2;
  while (column * factor / 2 >= row / factor) factor /= 2;
  return column * factor + row / factor < least_gain * (column + row) ? factor : 1;
}

// Takes each row and column in turn. False if none changed.
static bool sweep(const struct view *a, const struct view *balance) {
  bool has_changed = false;
  for (int64_t i = 0; i < a->rows; i++) {
    double row = has_changed ? 0 : balance_column(balance, BALANCE_ROW)[i];
    double column = has_changed ? 0 : balance_column(balance, BALANCE_COLUMN)[i];
    for (int64_t k = 0; has_changed && k < a->rows; k++) {
      row += complex_square(balance_element(a, balance, i, k));
      column += complex_square(balance_element(a, balance, k, i));
    }
    double factor = best_factor(__builtin_sqrt(column), __builtin_sqrt(row));
    balance_column(balance, BALANCE_SCALE)[i] *= factor;
    balance_column(balance, BALANCE_INVERSE)[i] /= factor;
    has_changed |= factor != 1;
  }
  return has_changed;
}

// In B = G H G with H well scaled, row i has the scale g_i^2, which its diagonal element shows, or
// else the lengths of its row and column over the longest.
static bool is_graded(const struct call *call, const struct view *a, const struct view *balance) {
  const double *rows = balance_column(balance, BALANCE_ROW);
  const double *columns = balance_column(balance, BALANCE_COLUMN);
  double longest = 0;
  for (int64_t i = 0; i < call->n; i++) longest = columns[i] > longest ? columns[i] : longest;
  double least = scaling_least_scale(call, call->precision, least_scale_in_double);
  for (int64_t i = 0; i < call->n; i++) {
    if (complex_size(view_load(a, i, i)) < least * __builtin_sqrt(longest) &&
        __builtin_sqrt(rows[i]) * __builtin_sqrt(columns[i]) < least * longest)
      return true;
  }
  return false;
}

static enum step_verdict find(const struct call *call, const struct step *step) {
  const struct view *a = &step->views[0];
  const struct view *balance = &step->views[1];
  double *scale = balance_column(balance, BALANCE_SCALE);
  for (int64_t i = 0; i < call->n; i++) scale[i] = balance_column(balance, BALANCE_INVERSE)[i] = 1;
  for (int turn = 0; turn < MOST_SWEEPS && measure(a, balance); turn++) {
    if (!sweep(a, balance)) return is_graded(call, a, balance) ? VERDICT_UNSUITED : VERDICT_PASSED;
    for (int64_t i = 0; i < call->n; i++) {
      if (!check_is_ordinary(call->precision, scale[i])) return VERDICT_UNSUITED;
    }
  }
  return VERDICT_UNSUITED;
}

enum { MATRIX, BALANCE, ILO, IHI, SCALE, ABNRM };  // The views of `report`.

static enum step_verdict report(const struct call *call, const struct step *step) {
  const struct view *balance = &step->views[BALANCE];
  bool is_double = precision_is_double(call->precision);
  double one_norm = 0;
  for (int64_t j = 0; j < call->n; j++) {
    double sum = 0;
    for (int64_t i = 0; i < call->n; i++) {
      double size = complex_size(balance_element(&step->views[MATRIX], balance, i, j));
      sum = is_double ? sum + size : (float)sum + (float)size;  // As LAPACK rounds it.
    }
    if (sum > one_norm) one_norm = sum;
    view_store(&step->views[SCALE], j, 0, balance_column(balance, BALANCE_SCALE)[j], 0);
  }
  *view_integers(&step->views[ILO]) = 1;
  *view_integers(&step->views[IHI]) = call->n;
  view_store(&step->views[ABNRM], 0, 0, one_norm, 0);
  return VERDICT_PASSED;
}

struct view balance_find(struct steps *out) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view balance =
      steps_allocate(out, AREA_SHARED, PRECISION_D, a.rows, BALANCE_COLUMNS);
  const struct view *small = out->small;
  balance_refuse_isolated_values(out);
  COMPOSE_HOST(out, find, 1 << BALANCE, a, balance);
  if (small[GEEV_SCALE].rows) {
    COMPOSE_HOST(out, report, 1 << ILO | 1 << IHI | 1 << SCALE | 1 << ABNRM, a, balance,
                 small[GEEV_ILO], small[GEEV_IHI], small[GEEV_SCALE], small[GEEV_ABNRM]);
  }
  return balance;
}

double balance_norm(const struct view *balance) {
  double sum = 0;
  for (int64_t j = 0; j < balance->rows; j++) sum += balance_column(balance, BALANCE_COLUMN)[j];
  return __builtin_sqrt(sum);
}
