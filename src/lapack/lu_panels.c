// LU by panels, left-looking. The columns to the right of a panel are untouched, and those that are
// committed are always the factors of the columns so far.
#include "src/lapack/check.h"
#include "src/lapack/lu.h"
#include "src/lapack/singular.h"
#include "src/lapack/substitution.h"

struct factorisation {
  struct panels *panels;
  struct view a;
  // Of the present panel. Its pivots and the order of its rows count from its diagonal.
  struct view norms, x, own_pivots, diagonal, own_order;
  struct view order;        // The row of A that each row was.
  struct view ax, ux, lux;  // Over all columns so far.
};

static void set_unchanged_order(const struct view *order) {
  for (int64_t i = 0; i < order->rows; i++) view_integers(order)[i] = i;
}

static void interchange_in(const struct view *order, int64_t i, int64_t j) {
  int64_t held = view_integers(order)[i];
  view_integers(order)[i] = view_integers(order)[j];
  view_integers(order)[j] = held;
}

static enum step_verdict adopt_pivots(const struct call *call, const struct step *step) {
  const struct view *own = &step->views[0];
  const struct view *pivots = &step->views[1];
  const struct view *own_order = &step->views[2];
  const struct view *order = &step->views[3];
  int64_t first = pivots->row;
  if (!lu_pivots_are_possible(own, call->m - first)) return VERDICT_FAILED;
  set_unchanged_order(own_order);
  if (first == 0) set_unchanged_order(order);
  for (int64_t i = 0; i < own->rows; i++) {
    int64_t other = view_integers(own)[i] - 1;
    view_integers(pivots)[i] = first + other + 1;
    interchange_in(own_order, i, other);
    interchange_in(order, first + i, first + other);
  }
  return VERDICT_PASSED;
}

// Factors the panel from its diagonal down, and adds that to U x. Returns that part.
static struct view factor_own_rows(const struct factorisation *lu, struct view panel,
                                   struct view pivots) {
  enum { ALL_BUT_THE_FIRST = 0xe };
  struct steps *out = lu->panels->out;
  int64_t first = pivots.row;
  const struct view own = view_rows(panel, first, panel.rows);
  const struct view own_pivots = view_rows(lu->own_pivots, 0, pivots.rows);
  COMPOSE(out, STEP_GETRF, own, own_pivots);
  COMPOSE(out, STEP_PROBE, lu_factor_u(own), view_rows(lu->x, 0, own.columns),
          view_rows(lu->ux, first, first + pivots.rows));
  COMPOSE(out, STEP_COPY, view_diagonal(own), view_columns(lu->diagonal, 0, pivots.rows));
  COMPOSE_HOST(out, adopt_pivots, ALL_BUT_THE_FIRST, own_pivots, pivots,
               view_rows(lu->own_order, 0, own.rows), lu->order);
  return own;
}

static void factor_panel(const struct factorisation *lu, int64_t first, int64_t end) {
  struct panels *panels = lu->panels;
  struct steps *out = panels->out;
  const struct view block = view_columns(lu->a, first, end);
  const struct view x = view_rows(lu->x, 0, end - first);
  int64_t done = min64(first, lu->a.rows);
  int64_t then_done = min64(end, lu->a.rows);
  const struct view pivots = view_rows(out->small[LU_PIVOTS], done, then_done);
  const struct view finished_below = view_block(lu->a, done, 0, lu->a.rows - done, done);
  const struct view own_order = view_rows(lu->own_order, 0, lu->a.rows - done);

  // 1. The panel goes up, and into A x.
  const struct view panel = panels_upload(panels, block);
  COMPOSE(out, STEP_NORMS, panel, lu->norms);
  check_draw_column_probes(out, x, lu->norms);
  check_add_product(out, panel, x, lu->ax, first == 0);
  if (first == 0 && lu->a.rows == lu->a.columns && !panels->is_out_of_core)
    singular_fail_on_dependent_rows(out, lu->ax);

  // 2. It gets the earlier interchanges and eliminations.
  if (done > 0) {
    const struct view lux = panels->is_out_of_core ? lu->lux : (struct view){0};
    panels_reorder(panels, panel, lu->order);
    substitution_solve(panels, lu_factor_l(view_columns(lu->a, 0, done)), panel,
                       &(struct substitution_probes){x, lu->ux, lux, .adds_to_ys = true});
  }

  // 3. It is factored. Its interchanges go to L or, out of core, to L's product.
  const struct view own = pivots.rows ? factor_own_rows(lu, panel, pivots) : (struct view){0};
  if (!panels->is_out_of_core) {
    if (finished_below.rows) panels_reorder(panels, finished_below, own_order);
    COMPOSE(out, STEP_PROBE, lu_factor_l(view_columns(lu->a, 0, end)),
            view_rows(lu->ux, 0, then_done), lu->lux);
  } else if (own.rows) {
    const struct view lux = view_rows(lu->lux, done, lu->a.rows);
    if (done > 0) panels_reorder(panels, lux, own_order);
    check_add_product(out, lu_factor_l(own), view_rows(lu->ux, done, then_done), lux, done == 0);
  }

  // 4. After the check, the host interchanges the rows of its own L, and gets the panel.
  lu_check_factors(out, lu->ax, view_rows(out->small[LU_PIVOTS], 0, then_done), lu->lux,
                   view_columns(lu->diagonal, 0, pivots.rows), lu->norms);
  if (finished_below.rows) COMPOSE(out, STEP_INTERCHANGE, finished_below, pivots);
  panels_download(panels, block, panel);
}

static void factor(struct panels *panels) {
  struct steps *out = panels->out;
  struct factorisation lu = {panels, compose_operand(out, OPERAND_A)};
  enum precision precision = lu.a.precision;
  // In the order in which the host needs them, since it fetches all that lies before.
  lu.norms = steps_allocate(out, AREA_SHARED, PRECISION_D, panels->width, NORM_COUNT);
  lu.own_pivots = steps_allocate(out, AREA_SHARED, PRECISION_D, panels->width, 1);
  lu.x = panels_probes(panels, panels->width);
  lu.diagonal = steps_allocate(out, AREA_SHARED, precision, 1, panels->width);
  lu.own_order = steps_allocate(out, AREA_SHARED, PRECISION_D, lu.a.rows, 1);
  lu.order = steps_allocate(out, AREA_SHARED, PRECISION_D, lu.a.rows, 1);
  lu.ax = panels_probes(panels, lu.a.rows);
  lu.lux = panels_probes(panels, lu.a.rows);
  lu.ux = steps_allocate(out, AREA_SCRATCH, precision, lu.a.rows, PROBE_COLUMNS);
  for (int64_t first = 0, end; first < lu.a.columns; first = end) {
    end = panels_end(panels, first, lu.a.columns);
    factor_panel(&lu, first, end);
  }
}

// A transposed system undoes the interchanges.
static enum step_verdict order_by_pivots(const struct call *call, const struct step *step) {
  const struct view *pivots = &step->views[0];
  const struct view *order = &step->views[1];
  if (!lu_pivots_are_possible(pivots, call->m)) return VERDICT_UNSUITED;
  set_unchanged_order(order);
  for (int64_t turn = 0; turn < pivots->rows; turn++) {
    int64_t i = call->transa ? pivots->rows - 1 - turn : turn;
    interchange_in(order, i, view_integers(pivots)[i] - 1);
  }
  return VERDICT_PASSED;
}

static void solve_out_of_core(struct panels *panels, enum transpose transpose) {
  struct steps *out = panels->out;
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view l = view_transposed(lu_factor_l(a), transpose);
  const struct view u = view_transposed(lu_factor_u(a), transpose);
  const struct view order = steps_allocate(out, AREA_SHARED, PRECISION_D, a.rows, 1);
  COMPOSE_HOST(out, order_by_pivots, 2, out->small[LU_PIVOTS], order);
  substitution_solve_operand(
      panels, &(struct substitution_factors){transpose ? u : l, transpose ? l : u, order,
                                             .reorders_last = transpose != TRANSPOSE_NONE});
}

bool lu_by_panels(struct steps *out, const struct call *call) {
  struct panels panels;
  if (!panels_open(out, &panels)) return false;
  const struct view b = compose_operand(out, OPERAND_B);
  if (call_writes(call, OPERAND_A)) factor(&panels);
  if (b.rows && panels.is_out_of_core) {
    solve_out_of_core(&panels, call->transa);
  } else if (b.rows) {
    lu_solve(out, TRANSPOSE_NONE, panels_upload(&panels, b));
    panels_download(&panels, b, b);
  }
  return true;
}
