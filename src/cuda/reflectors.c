// The primitives that take reflectors a block V at a time, with gemm and small kernels.
#include "kernels/lapack/primitives.h"
#include "src/base/arithmetic.h"
#include "src/cuda/cuda.h"

bool cuda_reflects_by_blocks(const struct step *step) {
  if (step->primitive == STEP_LARFT || step->primitive == STEP_GEMQRT) return true;
  return step->primitive == STEP_ORMQR && step->views[0].transpose &&
         step->views[2].columns <= PROBE_COUNT;
}

static int64_t block_width(const struct step *step) {
  return min64(step->views[step->primitive == STEP_LARFT ? 2 : 1].rows, REFLECTOR_BLOCK);
}

static int64_t panel_ld(const struct step *step) { return round_up(step->views[0].rows, 16); }

// The workspace holds a panel of reflectors, and then products in columns of REFLECTOR_BLOCK rows.
int64_t cuda_reflection_bytes(const struct step *step) {
  int64_t products =
      step->primitive == STEP_LARFT ? step->views[2].columns : block_width(step) + 2L * PROBE_COUNT;
  return (panel_ld(step) * (block_width(step) + PROBE_COUNT) + REFLECTOR_BLOCK * products) *
         precision_bytes(step->views[0].precision);
}

// Of a view that is bound already.
static struct view bound_block(struct view view, int64_t row, int64_t column, int64_t rows,
                               int64_t columns) {
  view.data = view_address(&view, row, column);
  return view_block(view, row, column, rows, columns);
}

static enum device_status copy(cudaStream_t stream, struct view from, struct view to) {
  return cuda_check_primitive(primitive_copy((const struct view[STEP_VIEWS]){from, to}, stream));
}

// c = a b, or c - a b.
static enum device_status multiply(struct device *device, int stream, struct view a, struct view b,
                                   struct view c, bool subtracts) {
  const struct call call = step_blas_call(&(struct step){STEP_BLAS,
                                                         {a, b, c},
                                                         .operation = OPERATION_GEMM,
                                                         .alpha = subtracts ? -1 : 1,
                                                         .beta = subtracts});
  return cuda_compute(device, stream, &call, DEVICE_CUBLAS);
}

static struct view panel_of(const struct step *step) {
  return (struct view){step->views[0].precision, .rows = step->views[0].rows,
                       .columns = block_width(step) + PROBE_COUNT, .data = step->work,
                       .ld = panel_ld(step)};
}

static struct view products_after(const struct view *panel) {
  return (struct view){panel->precision, .data = view_address(panel, 0, panel->columns),
                       .ld = REFLECTOR_BLOCK};
}

// Writes as many reflectors as `v` has columns, from `first` on, with their zeros and ones.
static enum device_status write_out(cudaStream_t stream, const struct step *step, int64_t first,
                                    struct view v) {
  const struct view stored = bound_block(step->views[0], first, first, v.rows, v.columns);
  return copy(stream, view_as(stored, PART_LOWER, FORM_UNIT_DIAGONAL), v);
}

// One gemm forms V^H [V C], a kernel turns that into the multiples W of the reflectors, and another
// gemm forms C - V W.
static enum device_status reflect_by_tau(struct device *device, int stream,
                                         const struct step *step) {
  const struct view *tau = &step->views[1];
  const struct view *c = &step->views[2];
  cudaStream_t queue = device->streams[stream];
  int64_t widest = block_width(step);
  // C stays in the panel's last columns, and each block is written out just before them.
  const struct view panel = panel_of(step);
  const struct view products = products_after(&panel);
  const struct view own_c = bound_block(panel, 0, widest, c->rows, c->columns);
  enum device_status status = copy(queue, *c, own_c);
  for (int64_t first = 0; first < tau->rows && !status; first += widest) {
    int64_t width = min64(widest, tau->rows - first);
    int64_t rows = c->rows - first;
    const struct view v = bound_block(panel, first, widest - width, rows, width);
    const struct view v_and_c = bound_block(v, 0, 0, rows, width + c->columns);
    const struct view inner = bound_block(products, 0, 0, width, width + c->columns);
    status = write_out(queue, step, first, v);
    if (!status) status = multiply(device, stream, view_adjoint(v), v_and_c, inner, false);
    if (!status)
      status =
          cuda_check_primitive(reflector_multiples(&inner, view_address(tau, first, 0), queue));
    if (!status) {
      status = multiply(device, stream, v, bound_block(inner, 0, width, width, c->columns),
                        bound_block(own_c, first, 0, rows, c->columns), true);
    }
  }
  return status ? status : copy(queue, own_c, *c);
}

// C - V (T^H (V^H C))
static enum device_status reflect_by_triangles(struct device *device, int stream,
                                               const struct step *step) {
  const struct view *t = &step->views[1];
  const struct view *c = &step->views[2];
  cudaStream_t queue = device->streams[stream];
  const struct view panel = panel_of(step);
  const struct view products = products_after(&panel);
  enum device_status status = DEVICE_OK;
  for (int64_t first = 0; first < t->columns && !status; first += t->rows) {
    int64_t width = min64(t->rows, t->columns - first);
    const struct view v = bound_block(panel, 0, 0, c->rows - first, width);
    const struct view rest = bound_block(*c, first, 0, v.rows, c->columns);
    const struct view stored = bound_block(*t, 0, first, width, width);
    const struct view triangle = bound_block(products, 0, 0, width, width);
    const struct view inner = bound_block(products, 0, width, width, c->columns);
    const struct view multiples = bound_block(products, 0, width + c->columns, width, c->columns);
    status = write_out(queue, step, first, v);
    if (!status) status = copy(queue, view_as(stored, PART_UPPER, FORM_PLAIN), triangle);
    if (!status) status = multiply(device, stream, view_adjoint(v), rest, inner, false);
    if (!status) status = multiply(device, stream, view_adjoint(triangle), inner, multiples, false);
    if (!status) status = multiply(device, stream, v, multiples, rest, true);
  }
  return status;
}

static enum device_status form_triangles(struct device *device, int stream,
                                         const struct step *step) {
  const struct view *t = &step->views[2];
  cudaStream_t queue = device->streams[stream];
  const struct view panel = panel_of(step);
  const struct view products = products_after(&panel);
  for (int64_t first = 0; first < t->columns; first += t->rows) {
    int64_t width = min64(t->rows, t->columns - first);
    const struct view v = bound_block(panel, 0, 0, panel.rows - first, width);
    const struct view inner = bound_block(products, 0, first, width, width);
    enum device_status status = write_out(queue, step, first, v);
    if (!status) status = multiply(device, stream, view_adjoint(v), v, inner, false);
    if (status) return status;
  }
  return cuda_check_primitive(reflector_triangles(&products, step->views[1].data, t, queue));
}

enum device_status cuda_reflect(struct device *device, int stream, const struct step *step) {
  if (step->primitive == STEP_LARFT) return form_triangles(device, stream, step);
  return (step->primitive == STEP_GEMQRT ? reflect_by_triangles : reflect_by_tau)(device, stream,
                                                                                  step);
}
