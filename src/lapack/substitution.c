#include "src/lapack/substitution.h"

#include "src/lapack/check.h"

void substitution_solve(struct panels *panels, struct view t, struct view b,
                        const struct substitution_probes *probes) {
  struct steps *out = panels->out;
  bool is_lower = (t.part == PART_LOWER) != (t.transpose != TRANSPOSE_NONE);
  int64_t order = view_width(t);
  for (int64_t done = 0, width; done < order; done += width) {
    width = panels_chunk_end(panels, done, order) - done;
    // The chunk is a square on the diagonal, and the rows that are still to be solved.
    int64_t first = is_lower ? done : order - done - width;
    int64_t top = is_lower ? first + width : 0;
    int64_t left = view_height(t) - done - width;
    const struct view chunk =
        panels_chunk(panels, view_within(t, is_lower ? first : 0, first, width + left, width));
    const struct view square =
        view_as(view_within(chunk, is_lower ? 0 : left, 0, width, width), t.part, t.form);
    const struct view beside = view_within(chunk, is_lower ? width : 0, 0, left, width);
    const struct view y = view_rows(b, first, first + width);
    const struct view ys = view_rows(probes->ys, first, first + width);
    compose_triangular(out, OPERATION_TRSM, SIDE_LEFT, square, y);
    compose_subtract(out, beside, y, view_rows(b, top, top + left));
    check_add_product(out, y, probes->s, ys, !probes->adds_to_ys);
    if (!probes->tys.rows) continue;
    check_add_product(out, square, ys, view_rows(probes->tys, first, first + width), done == 0);
    check_add_product(out, beside, ys, view_rows(probes->tys, top, top + left), done == 0);
  }
}

static enum step_verdict reorder_probes(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *to = &step->views[2];
  for (int64_t j = 0; j < to->columns; j++) {
    for (int64_t i = 0; i < to->rows; i++) {
      const struct scalar value = view_load(&step->views[0], view_integers(&step->views[1])[i], j);
      view_store(to, i, j, value.real, value.imaginary);
    }
  }
  return VERDICT_PASSED;
}

// `bs` is B s before, and again after.
static void reorder_and_check(struct panels *panels, struct view b, struct view order,
                              const struct substitution_probes *probes, struct view bs) {
  struct steps *out = panels->out;
  panels_reorder(panels, b, order);
  COMPOSE(out, STEP_PROBE, b, probes->s, probes->ys);
  COMPOSE_HOST(out, reorder_probes, 0, bs, order, probes->tys);
  check_close(out, probes->ys, probes->tys, check_tolerance(b.precision, b.columns));
  COMPOSE(out, STEP_COPY, probes->ys, bs);
}

// T (Y s) = B s. `bs` becomes Y s.
static void solve_and_check(struct panels *panels, struct view t, struct view b,
                            const struct substitution_probes *probes, struct view bs) {
  substitution_solve(panels, t, b, probes);
  check_close(panels->out, probes->tys, bs, check_tolerance(b.precision, b.rows));
  COMPOSE(panels->out, STEP_COPY, probes->ys, bs);
}

void substitution_solve_operand(struct panels *panels, const struct substitution_factors *factors) {
  struct steps *out = panels->out;
  const struct view all = compose_operand(out, OPERAND_B);
  const struct view norms =
      steps_allocate(out, AREA_SHARED, PRECISION_D, panels->width, NORM_COUNT);
  const struct view s = panels_probes(panels, panels->width);
  const struct view bs = panels_probes(panels, all.rows);
  struct substitution_probes probes = {0};
  probes.ys = panels_probes(panels, all.rows);
  probes.tys = panels_probes(panels, all.rows);
  for (int64_t first = 0, end; first < all.columns; first = end) {
    end = panels_end(panels, first, all.columns);
    const struct view block = view_columns(all, first, end);
    const struct view b = panels_upload(panels, block);
    probes.s = view_rows(s, 0, b.columns);
    COMPOSE(out, STEP_NORMS, b, norms);
    check_draw_column_probes(out, probes.s, norms);
    COMPOSE(out, STEP_PROBE, b, probes.s, bs);
    if (factors->order.rows && !factors->reorders_last)
      reorder_and_check(panels, b, factors->order, &probes, bs);
    solve_and_check(panels, factors->first, b, &probes, bs);
    if (factors->second.rows) solve_and_check(panels, factors->second, b, &probes, bs);
    if (factors->order.rows && factors->reorders_last)
      reorder_and_check(panels, b, factors->order, &probes, bs);
    panels_download(panels, block, b);
  }
}
