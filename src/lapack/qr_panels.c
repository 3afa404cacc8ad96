// QR out of core, left-looking. The columns to the right of a panel are untouched, and each panel
// is checked by itself.
#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/panels.h"
#include "src/lapack/qr.h"

struct factorisation {
  struct panels *panels;
  struct view a;
  struct view norms, own_tau;  // Of the present panel, like the probes.
  struct qr_probes probes;
};

static enum step_verdict adopt_tau(const struct call *call, const struct step *step) {
  (void)call;
  for (int64_t i = 0; i < step->views[0].rows; i++) {
    const struct scalar tau = view_load(&step->views[0], i, 0);
    view_store(&step->views[1], i, 0, tau.real, tau.imaginary);
  }
  return VERDICT_PASSED;
}

static void apply_finished_reflectors(const struct factorisation *qr, int64_t count,
                                      struct view panel) {
  struct steps *out = qr->panels->out;
  const struct view ax = view_columns(qr->probes.ax, 0, PROBE_COUNT);
  for (int64_t first = 0, end; first < count; first = end) {
    end = panels_chunk_end(qr->panels, first, count);
    const struct view adjoint =
        view_adjoint(panels_chunk(qr->panels, qr_reflectors(qr->a, first, end)));
    const struct view tau = view_rows(out->small[QR_TAU], first, end);
    COMPOSE(out, STEP_ORMQR, adjoint, tau, view_rows(panel, first, panel.rows));
    COMPOSE(out, STEP_ORMQR, adjoint, tau, view_rows(ax, first, ax.rows));
  }
}

static void factor_panel(const struct factorisation *qr, int64_t first, int64_t end) {
  enum { THE_SECOND = 2 };
  struct steps *out = qr->panels->out;
  const struct view block = view_columns(qr->a, first, end);
  int64_t done = min64(first, block.rows);
  int64_t then_done = min64(end, block.rows);
  double tolerance = check_tolerance(block.precision, max64(qr->a.rows, qr->a.columns));
  struct qr_probes probes = qr->probes;
  probes.x = view_rows(probes.x, 0, block.columns);

  // 1. The panel goes up, and into A x.
  const struct view panel = panels_upload(qr->panels, block);
  COMPOSE(out, STEP_NORMS, panel, qr->norms);
  check_draw_column_probes(out, probes.x, qr->norms);
  check_add_product(out, panel, probes.x, probes.ax, true);

  // 2. The earlier reflectors finish its first rows.
  apply_finished_reflectors(qr, done, panel);
  check_add_product(out, view_rows(panel, 0, done), probes.x, view_rows(probes.rx, 0, done), true);

  // 3. Any others are factored.
  if (then_done > done) {
    const struct view own = view_rows(panel, done, panel.rows);
    const struct view tau = view_rows(qr->own_tau, 0, then_done - done);
    COMPOSE(out, STEP_GEQRF, own, tau);
    qr_check_factors(out, own, tau, &probes, tolerance);
    COMPOSE_HOST(out, adopt_tau, THE_SECOND, tau, view_rows(out->small[QR_TAU], done, then_done));
  } else {
    check_close(out, probes.ax, probes.rx, tolerance);
  }
  panels_download(qr->panels, block, panel);
}

// In core, the transfers are too small a part of the time to be worth hiding.
bool qr_by_panels(struct steps *out, const struct call *call) {
  struct panels panels;
  if (!panels_open(out, &panels) || !panels.is_out_of_core) return false;
  struct factorisation qr = {&panels, compose_operand(out, OPERAND_A)};
  // In the order in which the host needs them, since it fetches all that lies before.
  qr.norms = steps_allocate(out, AREA_SHARED, PRECISION_D, panels.width, NORM_COUNT);
  qr.probes.x = panels_probes(&panels, panels.width);
  qr.own_tau = steps_allocate(out, AREA_SHARED, call->precision, panels.width, 1);
  qr.probes.lengths = steps_allocate(out, AREA_SHARED, PRECISION_D, panels.width, NORM_COUNT);
  qr.probes.ax = panels_probes(&panels, call->m);
  qr.probes.rx = panels_probes(&panels, call->m);
  for (int64_t first = 0, end; first < call->n; first = end) {
    end = panels_end(&panels, first, call->n);
    factor_panel(&qr, first, end);
  }
  return true;
}
