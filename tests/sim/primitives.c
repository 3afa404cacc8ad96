// LAPACK's primitives: the solvers by the CPU library, and the small kernels by plain loops.
#include <complex.h>
#include <float.h>
#include <math.h>
#include <string.h>

#include "src/cpu/step.h"
#include "tests/sim/sim.h"

static void set_identity(const struct view *matrix) {
  for (int64_t j = 0; j < matrix->columns; j++) {
    for (int64_t i = 0; i < matrix->rows; i++) view_store(matrix, i, j, i == j, 0);
  }
}

static void scale(const struct view *matrix, const double *numbers) {
  for (int64_t j = 0; j < matrix->columns; j++) {
    int64_t end = matrix->part == PART_UPPER ? j + 1 : matrix->rows;
    for (int64_t i = matrix->part == PART_LOWER ? j : 0; i < end; i++) {
      struct scalar value = view_load(matrix, i, j);
      if (fabs(value.real) < numbers[SCALE_NEGLIGIBLE]) value.real = 0;
      if (fabs(value.imaginary) < numbers[SCALE_NEGLIGIBLE]) value.imaginary = 0;
      if (i == j) value.real += numbers[SCALE_PERTURBATION] * sin((double)i) / 2;
      view_store(matrix, i, j, numbers[SCALE_FACTOR] * value.real,
                 numbers[SCALE_FACTOR] * value.imaginary);
    }
  }
}

static void find_norms(const struct view *matrix, const struct view *norms) {
  for (int64_t j = 0; j < matrix->columns; j++) {
    double largest = 0;
    long double squares = 0;
    for (int64_t i = 0; i < matrix->rows; i++) {
      const struct scalar value = cpu_view_element(matrix, i, j);
      largest = fmax(largest, fmax(fabs(value.real), fabs(value.imaginary)));
      if (isnan(value.real) || isnan(value.imaginary)) largest = INFINITY;
      squares += value.real * value.real + value.imaginary * value.imaginary;
    }
    view_store(norms, j, NORM_LARGEST, largest, 0);
    view_store(norms, j, NORM_EUCLIDEAN, sqrt((double)squares), 0);
  }
}

// A GPU sums in a tree, which is about as exact as wider sums are here.
static void probe(const struct view *matrix, const struct view *x, const struct view *y,
                  const struct view *addend) {
  sim_require(x->rows == (matrix->transpose ? matrix->rows : matrix->columns) &&
                  y->rows == view_height(*matrix) && x->precision == matrix->precision &&
                  y->precision == matrix->precision,
              "probes suit their matrix");
  for (int64_t i = 0; i < y->rows; i++) {
    long double sums[PROBE_COUNT][2] = {{0}};
    double squares = addend->rows ? pow(view_load(addend, i, PROBE_MAGNITUDE).real, 2) : 0;
    for (int k = 0; addend->rows && k < PROBE_COUNT; k++) {
      sums[k][0] = view_load(addend, i, k).real;
      sums[k][1] = view_load(addend, i, k).imaginary;
    }
    for (int64_t j = 0; j < x->rows; j++) {
      const struct scalar a = cpu_view_element(matrix, i, j);
      for (int k = 0; k < PROBE_COUNT; k++) {
        const struct scalar b = view_load(x, j, k);
        sums[k][0] += a.real * b.real - a.imaginary * b.imaginary;
        sums[k][1] += a.real * b.imaginary + a.imaginary * b.real;
      }
      double size = view_load(x, j, PROBE_MAGNITUDE).real;
      squares += a.real * size * (a.real * size) + a.imaginary * size * (a.imaginary * size);
    }
    for (int k = 0; k < PROBE_COUNT; k++)
      view_store(y, i, k, (double)sums[k][0], (double)sums[k][1]);
    view_store(y, i, PROBE_MAGNITUDE, sqrt(squares), 0);
  }
}

static double complex load(const struct view *view, int64_t row, int64_t column) {
  const struct scalar value = view_load(view, row, column);
  return value.real + I * value.imaginary;
}

static void store(const struct view *view, int64_t row, int64_t column, double complex value) {
  view_store(view, row, column, creal(value), cimag(value));
}

static void combine(const struct view *x, const struct view *weights, const struct view *y,
                    const struct view *others) {
  sim_require(x->data != y->data && !x->transpose && weights->precision == x->precision &&
                  y->precision == x->precision,
              "columns are combined into another array of their precision");
  for (int64_t j = 0; j < y->columns; j++) {
    for (int64_t i = 0; i < y->rows; i++) {
      double complex sum = load(x, i, j) * load(weights, j, WEIGHT_OWN);
      if (others->rows)
        sum += load(x, i, view_integers(others)[j]) * load(weights, j, WEIGHT_OTHER);
      store(y, i, j, sum);
    }
  }
}

static void normalise_column(const struct view *v, int64_t j, bool is_pair) {
  double epsilon = precision_is_double(v->precision) ? DBL_EPSILON : FLT_EPSILON;
  long double squares = 0;
  double largest_real = 0;
  double complex largest = 0;
  int64_t largest_at = 0;
  for (int64_t i = 0; i < v->rows; i++) {
    double complex value = load(v, i, j) + (is_pair ? I * load(v, i, j + 1) : 0);
    squares += creal(value * conj(value));
    if (cimag(value) == 0) largest_real = fmax(largest_real, cabs(value));
    if (cabs(value) <= cabs(largest)) continue;
    largest = value;
    largest_at = i;
  }
  double length = sqrt((double)squares);
  if (fabs(length - 1) <= 8 * epsilon && largest_real >= cabs(largest) * (1 - 2 * epsilon)) return;
  for (int64_t i = 0; i < v->rows; i++) {
    double complex value = load(v, i, j) + (is_pair ? I * load(v, i, j + 1) : 0);
    value *= conj(largest) / (cabs(largest) * length);
    if (i == largest_at) value = creal(value);
    store(v, i, j, value);
    if (is_pair) store(v, i, j + 1, cimag(value));
  }
}

static void normalise(const struct view *v, const struct view *imaginary_parts) {
  for (int64_t j = 0; j < v->columns; j++) {
    double part = imaginary_parts->rows ? view_load(imaginary_parts, j, 0).real : 0;
    if (part >= 0) normalise_column(v, j, part > 0 && j + 1 < v->columns);
  }
}

static void convert_factor(const struct view *f, const struct view *pivots,
                           const struct view *beside) {
  const int64_t *interchanges = view_address(pivots, 0, PIVOT_INTERCHANGE);
  const int64_t *neighbours = view_address(pivots, 0, PIVOT_NEIGHBOUR);
  int64_t onward = f->part == PART_LOWER ? 1 : -1;
  for (int64_t j = 0; j < f->columns; j++) {
    int64_t i = j + onward;
    store(beside, j, 0, neighbours[j] == i ? load(f, i, j) : 0);
    if (neighbours[j] == i) {
      store(f, i, j, 0);
      i += onward;
    }
    for (; i >= 0 && i < f->rows; i += onward) {
      double complex own = load(f, i, j);
      store(f, i, j, load(f, interchanges[i], j));
      store(f, interchanges[i], j, own);
    }
  }
}

// Changes one element, in the last column and on or near the diagonal, by a share of the largest in
// that column.
static void make_wrong(const struct view *output, double share) {
  int64_t column = output->columns - 1;
  int64_t row = output->rows - 1 < column ? output->rows - 1 : column;
  double largest = 0;
  for (int64_t i = 0; i < output->rows; i++)
    largest = fmax(largest, fabs(cpu_view_element(output, i, column).real));
  const struct scalar value = view_load(output, row, column);
  view_store(output, row, column, value.real + share * (largest > 0 ? largest : 1),
             value.imaginary);
}

static void exchange_first_columns(const struct view *vectors) {
  for (int64_t i = 0; i < vectors->rows; i++) {
    const struct scalar pair[] = {view_load(vectors, i, 1), view_load(vectors, i, 0)};
    for (int j = 0; j < 2; j++) view_store(vectors, i, j, pair[j].real, pair[j].imaginary);
  }
}

// Exchanges the first two values, with their vectors.
static void disorder(const struct step *step) {
  const struct view *values = &step->views[1];
  if (values->rows < 2) return;
  double first = view_load(values, 0, 0).real;
  view_store(values, 0, 0, view_load(values, 1, 0).real, 0);
  view_store(values, 1, 0, first, 0);
  if (step->computes_vectors) exchange_first_columns(&step->views[0]);
  for (int i = 2; i < 4; i++) exchange_first_columns(&step->views[i]);  // U and V, if any.
}

// cuSOLVER's gesvdp perturbs a matrix of deficient rank, and reports success. In double precision
// its null values are about 1.7e-10 of the largest.
static void imitate_polar_faults(const struct sim_control *control, const struct step *step) {
  const struct view *values = &step->views[1];
  double epsilon = precision_is_double(values->precision) ? DBL_EPSILON : FLT_EPSILON;
  double largest = view_load(values, 0, 0).real;
  double share =
      control->null_roundings ? (double)control->null_roundings * epsilon : pow(epsilon, 0.625);
  for (int64_t i = 0; i < values->rows; i++) {
    if (view_load(values, i, 0).real < 16 * epsilon * largest)
      view_store(values, i, 0, share * largest, 0);
  }
  if (control->disorders_values) disorder(step);
}

// The repeated pair is for a complex matrix, and the reversal for a real one.
static void imitate_geev_fault(int64_t fault, const struct view *values, const struct view *v) {
  int64_t n = v->rows;
  double complex stretch = precision_is_complex(v->precision) ? 2 + I : 3;
  for (int64_t j = 0; j < n; j++) {
    bool is_repeated = fault == SIM_GEEV_REPEATS_A_PAIR && j == 1;
    double part = fault == SIM_GEEV_REVERSES_CONJUGATES ? creal(load(values, n + j, 0)) : 0;
    double complex factor = fault == SIM_GEEV_STRETCHES_VECTORS ? stretch : part < 0 ? -1 : 1;
    for (int64_t i = 0; i < n; i++) store(v, i, j, factor * load(v, i, j - is_repeated));
    if (is_repeated) store(values, j, 0, load(values, j - 1, 0));
    if (part != 0) store(values, n + j, 0, -part);
  }
}

void sim_end_solver_step(const struct view *output) {
  struct sim_control *control = switchblas_device_control();
  control->solver_steps++;
  if (control->wrong_step || control->solver_steps == control->wrong_at)
    make_wrong(output, ldexp(1, -(int)control->wrong_bits));
}

static void run_solver(const struct device *device, const struct step *step) {
  struct sim_control *control = switchblas_device_control();
  memset(step->work, 0xff, (size_t)cpu_step_work_bytes(step));
  cpu_run_step(&device->cpu, step);
  if (step->primitive == STEP_SYEVD && control->disorders_values) disorder(step);
  control->polar_decompositions += step->primitive == STEP_GESVDP;
  if (step->primitive == STEP_GESVDP) imitate_polar_faults(control, step);
  if (step->primitive == STEP_GEEV && control->geev_fault)
    imitate_geev_fault(control->geev_fault, &step->views[1], &step->views[2]);
  if (control->false_info &&
      (!control->false_info_at || control->false_info_at == control->solver_steps + 1)) {
    *step->status = (int32_t)control->false_info;
  }
  struct view output = *step_output(step);
  if (step->primitive == STEP_SYEVD) output.part = PART_FULL;
  if (step->primitive == STEP_LARFT) output.rows = 1;  // The last block may end above the others.
  sim_end_solver_step(&output);
}

void sim_run_primitive(const struct device *device, const struct step *step) {
  const struct view *views = step->views;
  if (step->primitive < STEP_SOLVER_END) run_solver(device, step);
  if (step->primitive == STEP_COPY) cpu_run_step(&device->cpu, step);
  if (step->primitive == STEP_IDENTITY) set_identity(&views[0]);
  if (step->primitive == STEP_SCALE) scale(&views[0], views[1].data);
  if (step->primitive == STEP_NORMS) find_norms(&views[0], &views[1]);
  if (step->primitive == STEP_PROBE) probe(&views[0], &views[1], &views[2], &views[3]);
  if (step->primitive == STEP_COMBINE) combine(&views[0], &views[1], &views[2], &views[3]);
  if (step->primitive == STEP_NORMALISE) normalise(&views[0], &views[1]);
  if (step->primitive == STEP_SYCONV) convert_factor(&views[0], &views[1], &views[2]);
}
