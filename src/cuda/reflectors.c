// Applies Q^H to a few columns C, a block of reflectors V at a time. One gemm forms V^H [V C], a
// small kernel turns that into the multiples W of the reflectors, and another forms C - V W.
#include "kernels/lapack/primitives.h"
#include "src/base/arithmetic.h"
#include "src/cuda/cuda.h"

bool cuda_reflects_few_columns(const struct step *step) {
  return step->primitive == STEP_ORMQR && step->views[0].transpose &&
         step->views[2].columns <= PROBE_COUNT;
}

static int64_t block_width(const struct step *step) {
  return min64(step->views[1].rows, REFLECTOR_BLOCK);
}

static int64_t panel_ld(const struct step *step) { return round_up(step->views[2].rows, 16); }

int64_t cuda_reflection_bytes(const struct step *step) {
  return (panel_ld(step) + REFLECTOR_BLOCK) * (block_width(step) + PROBE_COUNT) *
         precision_bytes(step->views[0].precision);
}

// Of a view that is bound already.
static struct view bound_block(struct view view, int64_t row, int64_t column, int64_t rows,
                               int64_t columns) {
  view.data = view_address(&view, row, column);
  return view_block(view, row, column, rows, columns);
}

static enum device_status copy(cudaStream_t stream, struct view from, struct view to) {
  return cuda_check_primitive(primitive_copy((const struct view[]){from, to, {0}}, stream));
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

enum device_status cuda_reflect(struct device *device, int stream, const struct step *step) {
  const struct view *tau = &step->views[1];
  const struct view *c = &step->views[2];
  cudaStream_t queue = device->streams[stream];
  int64_t widest = block_width(step);
  // C stays in the panel's last columns, and each block is written out just before them.
  const struct view panel = {c->precision, .rows = c->rows, .columns = widest + c->columns,
                             .data = step->work, .ld = panel_ld(step)};
  const struct view products = {c->precision, .data = view_address(&panel, 0, panel.columns),
                                .ld = REFLECTOR_BLOCK};
  const struct view own_c = bound_block(panel, 0, widest, c->rows, c->columns);
  enum device_status status = copy(queue, *c, own_c);
  for (int64_t first = 0; first < tau->rows && !status; first += widest) {
    int64_t width = min64(widest, tau->rows - first);
    int64_t rows = c->rows - first;
    const struct view v = bound_block(panel, first, widest - width, rows, width);
    const struct view v_and_c = bound_block(v, 0, 0, rows, width + c->columns);
    const struct view inner = bound_block(products, 0, 0, width, width + c->columns);
    status = copy(queue,
                  view_as(bound_block(step->views[0], first, first, rows, width), PART_LOWER,
                          FORM_UNIT_DIAGONAL),
                  v);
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
