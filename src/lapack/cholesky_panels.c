// Cholesky by panels, left-looking: on a device, and on the CPU from where a device left off. A
// panel is some columns of G, and so some rows of an upper triangle.
#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/cholesky.h"
#include "src/lapack/substitution.h"

struct factorisation {
  struct panels *panels;
  struct view g;
  struct view x, diagonal, ax, ggx;
  struct view gx;            // For one chunk.
  struct view lower_square;  // For an upper triangle, on which cuSOLVER takes twice as long.
};

static struct view as_stored(struct view view) { return view_transposed(view, TRANSPOSE_NONE); }

// Columns `first` up to `end` of G, from row `top` down.
static struct view columns_of(struct view g, int64_t top, int64_t first, int64_t end) {
  return view_within(g, top, first, view_height(g) - top, end - first);
}

static struct view rows_of(struct view view, int64_t first, int64_t end) {
  return view_within(view, first, 0, end - first, view_width(view));
}

static void factor_square(const struct factorisation *cholesky, struct view square) {
  struct steps *out = cholesky->panels->out;
  if (!square.transpose) {
    COMPOSE(out, STEP_POTRF, square);
    return;
  }
  const struct view lower = view_as(
      view_block(cholesky->lower_square, 0, 0, square.rows, square.rows), PART_LOWER, FORM_PLAIN);
  COMPOSE(out, STEP_COPY, square, lower);
  COMPOSE(out, STEP_POTRF, lower);
  COMPOSE(out, STEP_COPY, view_adjoint(lower), as_stored(square));
}

// Adds the term of some columns of G to G (G^H x), where `top` is their part in the panel's rows.
static void add_to_check(const struct factorisation *cholesky, struct view columns, struct view top,
                         struct view x, bool is_first_term) {
  struct steps *out = cholesky->panels->out;
  const struct view gx = view_rows(cholesky->gx, 0, view_width(columns));
  COMPOSE(out, STEP_PROBE, view_adjoint(top), x, gx);
  check_add_product(out, columns, gx, view_rows(cholesky->ggx, 0, view_height(columns)),
                    is_first_term);
}

static void factor_panel(const struct factorisation *cholesky, int64_t first, int64_t end) {
  struct panels *panels = cholesky->panels;
  struct steps *out = panels->out;
  const struct view g = cholesky->g;
  const struct view block = columns_of(g, first, first, end);
  int64_t width = end - first;
  int64_t height = view_height(block);
  const struct view x = view_rows(cholesky->x, first, end);

  // 1. The panel goes up, and gives A x.
  const struct view panel = panels_upload(panels, block);
  const struct cholesky_columns own = cholesky_split(panel, g.part);
  COMPOSE(out, STEP_PROBE, view_as(as_stored(own.square), g.part, FORM_HERMITIAN), x,
          view_rows(cholesky->ax, 0, width));
  check_add_product(out, own.below, x, view_rows(cholesky->ax, width, height), true);

  // 2. It loses the terms of the finished columns.
  for (int64_t from = 0, to; from < first; from = to) {
    to = panels_chunk_end(panels, from, first);
    const struct view chunk = panels_chunk(panels, columns_of(g, first, from, to));
    const struct view top = rows_of(chunk, 0, width);
    compose_subtract(out, top, view_adjoint(top), own.square);
    compose_subtract(out, rows_of(chunk, width, height), view_adjoint(top), own.below);
    add_to_check(cholesky, chunk, top, x, from == 0);
  }

  // 3. It is factored, checked and sent down.
  factor_square(cholesky, own.square);
  compose_triangular(out, OPERATION_TRSM, SIDE_RIGHT, view_adjoint(own.square), own.below);
  add_to_check(cholesky, view_as(panel, g.part, FORM_PLAIN), own.square, x, first == 0);
  const struct view diagonal = view_columns(cholesky->diagonal, 0, width);
  COMPOSE(out, STEP_COPY, view_diagonal(own.square), diagonal);
  cholesky_check_factor(out, view_rows(cholesky->x, first, g.rows),
                        view_rows(cholesky->ax, 0, height), view_rows(cholesky->ggx, 0, height),
                        diagonal);
  panels_download(panels, block, panel);
}

static void factor(struct panels *panels, struct view a) {
  struct steps *out = panels->out;
  struct factorisation cholesky = {panels, cholesky_left_factor(a)};
  cholesky.diagonal = steps_allocate(out, AREA_SHARED, a.precision, 1, panels->width);
  cholesky.x = panels_probes(panels, a.rows);
  cholesky.ax = panels_probes(panels, a.rows);
  cholesky.ggx = panels_probes(panels, a.rows);
  cholesky.gx = steps_allocate(out, AREA_SCRATCH, a.precision, a.rows, PROBE_COLUMNS);
  if (a.part == PART_UPPER) {
    int64_t width = min64(panels->width, a.rows);
    cholesky.lower_square = steps_allocate(out, AREA_SCRATCH, a.precision, width, width);
  }
  cholesky_draw_probes(out, a, cholesky.x);
  for (int64_t first = 0, end; first < a.rows; first = end) {
    end = panels_end(panels, first, a.rows);
    factor_panel(&cholesky, first, end);
  }
}

bool cholesky_by_panels(struct steps *out, const struct call *call) {
  struct panels panels;
  if (!panels_open(out, &panels)) return false;
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  const struct view g = cholesky_left_factor(a);
  if (call_writes(call, OPERAND_A)) factor(&panels, a);
  if (b.rows && panels.is_out_of_core) {
    substitution_solve_operand(&panels, &(struct substitution_factors){g, view_adjoint(g)});
  } else if (b.rows) {
    panels_upload(&panels, b);
    cholesky_solve(out);
    panels_download(&panels, b, b);
  }
  return true;
}

// Finishes those columns of G from row `top` down, given their square and all earlier columns.
static void finish_rows(struct steps *out, struct view g, int64_t top, int64_t first, int64_t end) {
  const struct view square = cholesky_split(columns_of(g, first, first, end), g.part).square;
  const struct view rows = columns_of(g, top, first, end);
  compose_subtract(out, columns_of(g, top, 0, first),
                   view_adjoint(view_within(g, first, 0, end - first, first)), rows);
  compose_triangular(out, OPERATION_TRSM, SIDE_RIGHT, view_adjoint(square), rows);
}

// The square comes first, so that a bad pivot in it ends the call soon.
static void finish_columns(struct steps *out, struct view g, int64_t first, int64_t end) {
  if (first == end) return;
  const struct view square = cholesky_split(columns_of(g, first, first, end), g.part).square;
  const struct view earlier = view_within(g, first, 0, end - first, first);
  compose_subtract(out, earlier, view_adjoint(earlier), square);
  COMPOSE(out, STEP_POTRF, as_stored(square));
  finish_rows(out, g, end, first, end);
}

void cholesky_resume(struct steps *out, const struct arrival *done) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  const struct view g = cholesky_left_factor(a);
  int64_t arrived = done->columns[OPERAND_A];
  if (call_writes(out->call, OPERAND_A) && arrived < a.columns) {
    int64_t begun = min64(arrived, done->panel_end);
    // The columns of an upper triangle are rows of G.
    if (a.part == PART_UPPER && begun > done->panel_first)
      finish_rows(out, g, arrived, done->panel_first, begun);
    finish_columns(out, g, begun, done->panel_end);
    finish_columns(out, g, done->panel_end, a.columns);
  }
  if (done->columns[OPERAND_B] < b.columns)
    COMPOSE(out, STEP_POTRS, a, view_columns(b, done->columns[OPERAND_B], b.columns));
}
