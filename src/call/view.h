// A matrix as a step of LAPACK sees it: where it lies, and how its elements are read.
#ifndef SRC_CALL_VIEW_H_
#define SRC_CALL_VIEW_H_

#include "src/call/values.h"

// A view lies in one of the call's operands, in device memory that the host has a copy of, or in
// device memory alone.
enum area { AREA_A, AREA_B, AREA_C, AREA_SHARED, AREA_SCRATCH, AREA_COUNT };

enum form {
  FORM_PLAIN,           // Zero outside its part.
  FORM_UNIT_DIAGONAL,   // The same, with ones on the diagonal.
  FORM_HERMITIAN,       // Its triangle mirrored, with a real diagonal.
  FORM_SYMMETRIC,       // Its triangle mirrored as it is.
  FORM_HERMITIAN_PART,  // The mean of a full matrix and its adjoint. Only a copy can read this.
};

// One with no rows is absent. Integers have 64 bits, and lie in a view of PRECISION_D.
struct view {
  enum precision precision;
  enum part part;  // Counted from the view's own corner.
  enum form form;
  enum transpose transpose;  // Applies last. The sizes are those before it.
  int64_t rows, columns;

  enum area area;
  int64_t offset;       // In bytes, of the array in its area.
  int64_t row, column;  // Of the corner in that array.
  bool is_diagonal;     // Its one row runs down the array's diagonal.

  // Set by step_bind, except that an array which is no operand has its `ld` from the start.
  void *data;
  int64_t ld;
};

// A check follows this many random vectors through a product. One more column holds the size that
// their elements have if nothing cancels, against which rounding errors are measured.
enum { PROBE_COUNT = 3, PROBE_MAGNITUDE = PROBE_COUNT, PROBE_COLUMNS };

// The columns that STEP_NORMS writes, and the numbers that STEP_SCALE reads.
enum { NORM_LARGEST, NORM_EUCLIDEAN, NORM_COUNT };
enum { SCALE_FACTOR, SCALE_NEGLIGIBLE, SCALE_PERTURBATION, SCALE_COUNT };

// The columns of integers that STEP_SYCONV reads, which count from 0: the row that each row was
// interchanged with, and the other row of its pivot block. A row that has none names itself.
enum { PIVOT_INTERCHANGE, PIVOT_NEIGHBOUR, PIVOT_COLUMNS };

// The columns of weights that STEP_COMBINE reads.
enum { WEIGHT_OWN, WEIGHT_OTHER, WEIGHT_COLUMNS };

enum { REFLECTOR_BLOCK = 256 };  // The most reflectors that a device takes as one block.

// A rectangle of the stored elements.
static inline struct view view_block(struct view view, int64_t row, int64_t column, int64_t rows,
                                     int64_t columns) {
  view.part = PART_FULL;
  view.form = FORM_PLAIN;
  view.transpose = TRANSPOSE_NONE;
  view.row += row;
  view.column += column;
  view.rows = columns ? rows : 0;
  view.columns = columns;
  return view;
}

static inline struct view view_columns(struct view view, int64_t first, int64_t end) {
  return view_block(view, 0, first, view.rows, end - first);
}

static inline struct view view_rows(struct view view, int64_t first, int64_t end) {
  return view_block(view, first, 0, end - first, view.columns);
}

static inline struct view view_diagonal(struct view view) {
  view = view_block(view, 0, 0, 1, view.rows < view.columns ? view.rows : view.columns);
  view.is_diagonal = true;
  return view;
}

static inline struct view view_as(struct view view, enum part part, enum form form) {
  view.part = part;
  view.form = form;
  return view;
}

static inline struct view view_transposed(struct view view, enum transpose transpose) {
  view.transpose = transpose;
  return view;
}

// The sizes after the transposition.
static inline int64_t view_height(struct view view) {
  return view.transpose && view.rows ? view.columns : view.rows;
}

static inline int64_t view_width(struct view view) {
  return view.transpose ? view.rows : view.columns;
}

// A rectangle of the view after its transposition, which the result keeps.
static inline struct view view_within(struct view view, int64_t row, int64_t column, int64_t rows,
                                      int64_t columns) {
  if (!view.transpose) return view_block(view, row, column, rows, columns);
  // NOLINTNEXTLINE(readability-suspicious-call-argument)
  return view_transposed(view_block(view, column, row, columns, rows), view.transpose);
}

// Of a view that is not transposed, or that this function made.
static inline struct view view_adjoint(struct view view) {
  if (view.transpose) return view_transposed(view, TRANSPOSE_NONE);
  return view_transposed(
      view, precision_is_complex(view.precision) ? TRANSPOSE_CONJUGATE : TRANSPOSE_PLAIN);
}

// The rest is for the host, and for a bound view's stored elements.
static inline void *view_address(const struct view *view, int64_t row, int64_t column) {
  return (char *)view->data + (row + column * view->ld) * precision_bytes(view->precision);
}

static inline struct scalar view_load(const struct view *view, int64_t row, int64_t column) {
  const double *doubles = (const double *)view_address(view, row, column);
  const float *singles = (const float *)doubles;
  bool is_double = precision_is_double(view->precision);
  struct scalar value = {is_double ? doubles[0] : singles[0], 0};
  if (precision_is_complex(view->precision)) value.imaginary = is_double ? doubles[1] : singles[1];
  return value;
}

static inline void view_store(const struct view *view, int64_t row, int64_t column, double real,
                              double imaginary) {
  void *address = view_address(view, row, column);
  for (int i = 0; i <= (int)precision_is_complex(view->precision); i++) {
    if (precision_is_double(view->precision)) {
      ((double *)address)[i] = i ? imaginary : real;
    } else {
      ((float *)address)[i] = (float)(i ? imaginary : real);
    }
  }
}

static inline int64_t *view_integers(const struct view *view) { return (int64_t *)view->data; }

#endif  // SRC_CALL_VIEW_H_
