#include "src/cuda/cusolver.h"

#include <dlfcn.h>
#include <pthread.h>

#include "src/base/arithmetic.h"
#include "src/base/error.h"
#include "src/base/loader_lock.h"
#include "src/call/arguments.h"
#include "src/cuda/cuda.h"

// The routines without a 64-bit form count elements in an int.
#define MOST_LEGACY_ELEMENTS ((int64_t)INT32_MAX / 2)

// clang-format off
#define FUNCTIONS(EACH)                                                             \
  EACH(Create) EACH(Destroy) EACH(CreateParams) EACH(DestroyParams) EACH(SetStream) \
  EACH(Xgetrf) EACH(Xgetrf_bufferSize) EACH(Xgetrs)                                 \
  EACH(Xpotrf) EACH(Xpotrf_bufferSize) EACH(Xpotrs)                                 \
  EACH(Xgeqrf) EACH(Xgeqrf_bufferSize) EACH(Xsyevd) EACH(Xsyevd_bufferSize)           \
  EACH(Xgesvd) EACH(Xgesvd_bufferSize) EACH(Xgesvdp) EACH(Xgesvdp_bufferSize)
// clang-format on

// An older cuSOLVER lacks these, and serves for the rest.
#define HAS_GEEV (CUSOLVER_VERSION >= 11701)
#if HAS_GEEV
#define LATER_FUNCTIONS(EACH) EACH(Xgeev) EACH(Xgeev_bufferSize)
#else
#define LATER_FUNCTIONS(EACH)
#endif

#define DECLARE(name) __typeof__(cusolverDn##name) *(name);
#define FIND(name) complete &= (cusolver.name = dlsym(library, "cusolverDn" #name)) != NULL;
#define LOOK_UP(name) cusolver.name = dlsym(library, "cusolverDn" #name);
#define CUSOLVER(name) cusolver.name

typedef cusolverStatus_t legacy_function(cusolverDnHandle_t, WORD_PARAMETERS);

// All are found at once, so that no later call needs the loader.
static struct { FUNCTIONS(DECLARE) LATER_FUNCTIONS(DECLARE) } cusolver;
// In real and in complex precisions.
static const char *const legacy_names[STEP_SOLVER_END][2] = {
    [STEP_ORGQR] = {"orgqr", "ungqr"}, [STEP_ORMQR] = {"ormqr", "unmqr"}};
// By precision: to run, and to measure.
static legacy_function *legacy_functions[STEP_SOLVER_END][PRECISION_COUNT][2];
static struct error load_failure;

static void load(void) {
  char name[48];
  text_format(name, sizeof name, "libcusolver.so.%d", CUSOLVER_VER_MAJOR);
  void *library = loader_open(name, RTLD_LAZY | RTLD_LOCAL);
  if (!library) {
    error_set(&load_failure, "%s", dlerror());
    return;
  }
  bool complete = true;
  FUNCTIONS(FIND)
  if (!complete) error_set(&load_failure, "%s lacks the 64-bit interface", name);
  LATER_FUNCTIONS(LOOK_UP)
  for (int i = 0; i < STEP_SOLVER_END * PRECISION_COUNT * 2; i++) {
    int primitive = i / 2 / PRECISION_COUNT;
    enum precision precision = (enum precision)(i / 2 % PRECISION_COUNT);
    const char *stem = legacy_names[primitive][precision_is_complex(precision)];
    if (!stem) continue;
    text_format(name, sizeof name, "cusolverDn%c%s%s", "SDCZ"[precision], stem,
                i % 2 ? "_bufferSize" : "");
    legacy_functions[primitive][precision][i % 2] = dlsym(library, name);
  }
}

const char *cusolver_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return *load_failure.text ? load_failure.text : NULL;
}

cusolverStatus_t cusolver_open(struct solver *solver) {
  *solver = (struct solver){0};
  cusolverStatus_t status = CUSOLVER(Create)(&solver->handle);
  return status ? status : CUSOLVER(CreateParams)(&solver->parameters);
}

void cusolver_close(struct solver *solver) {
  if (solver->parameters) CUSOLVER(DestroyParams)(solver->parameters);
  if (solver->handle) CUSOLVER(Destroy)(solver->handle);
}

static cudaDataType type_of(enum precision precision) {
  static const cudaDataType types[] = {CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
  return types[precision];
}

static cublasOperation_t operation_of(const struct view *view) {
  static const cublasOperation_t operations[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
  return operations[view->transpose];
}

// These have a name for each precision. `words` are their `count` arguments before the workspace.
static cusolverStatus_t run_legacy(struct problem *problem, bool measures, word words[MOST_WORDS],
                                   int count) {
  const struct step *step = problem->step;
  enum precision precision = step->views[0].precision;
  legacy_function *routine = legacy_functions[step->primitive][precision][measures];
  if (!routine) return CUSOLVER_STATUS_NOT_SUPPORTED;
  size_t element = (size_t)precision_bytes(precision);
  int length = (int)(problem->work_bytes / element);
  words[count] = measures ? (word)&length : (word)step->work;
  words[count + 1] = length;
  words[count + 2] = (word)step->status;
  cusolverStatus_t status = routine(problem->solver->handle, ALL_WORDS(words));
  words[count] = 0;  // It must not outlive `length`.
  if (length < 0) return CUSOLVER_STATUS_NOT_SUPPORTED;
  problem->work_bytes = (size_t)max64((int64_t)problem->work_bytes, length * (int64_t)element);
  return status;
}

static cusolverStatus_t form_q(struct problem *problem, bool measures) {
  const struct view *a = &problem->step->views[0];
  const struct view *tau = &problem->step->views[1];
  if (a->ld > MOST_LEGACY_ELEMENTS / a->columns) return CUSOLVER_STATUS_NOT_SUPPORTED;
  word words[MOST_WORDS] = {a->rows, a->columns, tau->rows, (word)a->data, a->ld, (word)tau->data};
  return run_legacy(problem, measures, words, 6);
}

static word address_in(const struct view *view, int64_t row, int64_t column) {
  return view->data ? (word)view_address(view, row, column) : 0;
}

// In parts of V and C that an int can count. Q takes V's last first, and its adjoint the first.
static cusolverStatus_t apply_q(struct problem *problem, bool measures) {
  const struct view *v = &problem->step->views[0];
  const struct view *tau = &problem->step->views[1];
  const struct view *c = &problem->step->views[2];
  int64_t width = MOST_LEGACY_ELEMENTS / v->ld;
  int64_t c_width = MOST_LEGACY_ELEMENTS / c->ld;
  if (width == 0 || c_width == 0) return CUSOLVER_STATUS_NOT_SUPPORTED;
  int64_t panels = divide_up(tau->rows, width);
  cusolverStatus_t status = CUSOLVER_STATUS_SUCCESS;
  for (int64_t i = 0; i < panels * divide_up(c->columns, c_width) && !status; i++) {
    int64_t turn = i % panels;
    int64_t column = i / panels * c_width;
    int64_t first = (v->transpose ? turn : panels - 1 - turn) * width;
    word words[MOST_WORDS] = {CUBLAS_SIDE_LEFT,
                              operation_of(v),
                              c->rows - first,
                              min64(c_width, c->columns - column),
                              min64(width, tau->rows - first),
                              address_in(v, first, first),
                              v->ld,
                              address_in(tau, first, 0),
                              address_in(c, first, column),
                              c->ld};
    status = run_legacy(problem, measures, words, 10);
  }
  return status;
}

// The pieces of argument lists.
#define SOLVER problem->solver->handle, problem->solver->parameters
#define VECTOR(view) type_of((view)->precision), (view)->data
#define MATRIX(view) VECTOR(view), (view)->ld
#define WORK_SIZES type_of(a->precision), &problem->work_bytes, &problem->host_work_bytes
#define WORK                                                                  \
  type_of(a->precision), step->work, problem->work_bytes, problem->host_work, \
      problem->host_work_bytes, step->status

// The two forms of a routine that takes its precision as data.
#define MEASURE_OR_RUN(name, ...)                                          \
  (measures ? CUSOLVER(name##_bufferSize)(SOLVER, __VA_ARGS__, WORK_SIZES) \
            : CUSOLVER(name)(SOLVER, __VA_ARGS__, WORK))

static cusolverStatus_t decompose(struct problem *problem, bool measures) {
  enum { THIN = 1 };
  const struct step *step = problem->step;
  const struct view *a = &step->views[0];
#define SVD                                                                         \
  a->rows, a->columns, MATRIX(a), VECTOR(&step->views[1]), MATRIX(&step->views[2]), \
      MATRIX(&step->views[3])
  if (step->primitive == STEP_GESVD) return MEASURE_OR_RUN(Xgesvd, 'S', 'S', SVD);
  if (measures)
    return CUSOLVER(Xgesvdp_bufferSize)(SOLVER, CUSOLVER_EIG_MODE_VECTOR, THIN, SVD, WORK_SIZES);
  double perturbation = 0;  // The method's check decides whether it did harm.
  return CUSOLVER(Xgesvdp)(SOLVER, CUSOLVER_EIG_MODE_VECTOR, THIN, SVD, WORK, &perturbation);
}

static cusolverStatus_t measure_or_run(struct problem *problem, bool measures) {
  const struct step *step = problem->step;
  const struct view *a = &step->views[0];
  const struct view *b = &step->views[1];
  const struct view *c = &step->views[2];
  cublasFillMode_t uplo = a->part == PART_LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
  cusolverEigMode_t job =
      step->computes_vectors ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
  switch (step->primitive) {
    case STEP_GETRF:
      return measures
                 ? CUSOLVER(Xgetrf_bufferSize)(SOLVER, a->rows, a->columns, MATRIX(a), WORK_SIZES)
                 : CUSOLVER(Xgetrf)(SOLVER, a->rows, a->columns, MATRIX(a), b->data, WORK);
    case STEP_GETRS:
      return measures ? CUSOLVER_STATUS_SUCCESS
                      : CUSOLVER(Xgetrs)(SOLVER, operation_of(a), a->rows, c->columns, MATRIX(a),
                                         b->data, MATRIX(c), step->status);
    case STEP_POTRF:
      return MEASURE_OR_RUN(Xpotrf, uplo, a->rows, MATRIX(a));
    case STEP_POTRS:
      return measures ? CUSOLVER_STATUS_SUCCESS
                      : CUSOLVER(Xpotrs)(SOLVER, uplo, a->rows, b->columns, MATRIX(a), MATRIX(b),
                                         step->status);
    case STEP_GEQRF:
      return MEASURE_OR_RUN(Xgeqrf, a->rows, a->columns, MATRIX(a), VECTOR(b));
    case STEP_ORGQR:
      return form_q(problem, measures);
    case STEP_ORMQR:
      return apply_q(problem, measures);
    case STEP_SYEVD:
      return MEASURE_OR_RUN(Xsyevd, job, uplo, a->rows, MATRIX(a), VECTOR(b));
    case STEP_GESVDP:
    case STEP_GESVD:
      return decompose(problem, measures);
#if HAS_GEEV
    case STEP_GEEV:
      if (!cusolver.Xgeev || !cusolver.Xgeev_bufferSize) return CUSOLVER_STATUS_NOT_SUPPORTED;
      return MEASURE_OR_RUN(Xgeev, CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR, a->rows,
                            MATRIX(a), VECTOR(b), type_of(a->precision), NULL, a->rows, MATRIX(c));
#endif
    default:
      return CUSOLVER_STATUS_NOT_SUPPORTED;
  }
}

cusolverStatus_t cusolver_measure(struct problem *problem) { return measure_or_run(problem, true); }

cusolverStatus_t cusolver_run(struct problem *problem, cudaStream_t stream) {
  cusolverStatus_t status = CUSOLVER(SetStream)(problem->solver->handle, stream);
  return status ? status : measure_or_run(problem, false);
}
