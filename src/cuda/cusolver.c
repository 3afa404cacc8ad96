#include "src/cuda/cusolver.h"

#include <dlfcn.h>
#include <pthread.h>

#include "src/base/message.h"
#include "src/call/arguments.h"
#include "src/call/lapack.h"
#include "src/cuda/cuda.h"

// The routines without a 64-bit form count their workspace, of several matrices, in an int.
#define MOST_LEGACY_ELEMENTS ((int64_t)INT32_MAX / 8)

// clang-format off
#define FUNCTIONS(EACH)                                                             \
  EACH(Create) EACH(Destroy) EACH(CreateParams) EACH(DestroyParams) EACH(SetStream) \
  EACH(Xgetrf) EACH(Xgetrf_bufferSize) EACH(Xgetrs)                                 \
  EACH(Xpotrf) EACH(Xpotrf_bufferSize) EACH(Xpotrs)                                 \
  EACH(Xgeqrf) EACH(Xgeqrf_bufferSize) EACH(Xsyevd) EACH(Xsyevd_bufferSize)
// clang-format on
#define DECLARE(name) __typeof__(cusolverDn##name) *(name);
#define FIND(name) complete &= (cusolver.name = dlsym(library, "cusolverDn" #name)) != NULL;
#define CUSOLVER(name) cusolver.name

typedef cusolverStatus_t legacy_function(double, double, WORD_PARAMETERS);

// All are found at once, for the reason that cuda.h gives for cuBLAS.
static struct { FUNCTIONS(DECLARE) } cusolver;
static legacy_function *legacy_functions[ROUTINE_COUNT][2];  // To run, and to measure.
static struct error load_failure;

static void load(void) {
  char name[48];
  text_format(name, sizeof name, "libcusolver.so.%d", CUSOLVER_VER_MAJOR);
  void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
  if (!library) {
    error_set(&load_failure, "%s", dlerror());
    return;
  }
  bool complete = true;
  FUNCTIONS(FIND)
  if (!complete) error_set(&load_failure, "%s lacks the 64-bit interface", name);
  for (int i = 2 * ROUTINE(OPERATION_ORGQR, 0); i < 2 * ROUTINE_COUNT; i++) {
    const char *routine = routine_name(i / 2);
    text_format(name, sizeof name, "cusolverDn%c%.4s%s%s", text_upper(*routine), routine + 1,
                i / 2 / PRECISION_COUNT == OPERATION_SYGVX ? "dx" : routine + 5,
                i % 2 ? "_bufferSize" : "");
    legacy_functions[i / 2][i % 2] = dlsym(library, name);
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

// The pieces of argument lists.
#define SOLVER problem->solver->handle, problem->solver->parameters
#define MATRIX(operand) call->operands[operand].data, call->operands[operand].ld
#define TYPE type_of(call->precision)
#define VALUES type_of(lapack_value_precision(call)), problem->small
#define UPLO ((cublasFillMode_t)cuda_flag_value(call, ARGUMENT_UPLO))
#define TRANS ((cublasOperation_t)cuda_flag_value(call, ARGUMENT_TRANSA))
#define JOB (call->lapack.computes_vectors ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR)
#define WORK_SIZES &problem->work_bytes, &problem->host_work_bytes
#define WORK \
  problem->work, problem->work_bytes, problem->host_work, problem->host_work_bytes, problem->infos

// The two forms of a routine that takes its precision as data.
#define MEASURE_OR_RUN(name, ...)                                                \
  (measures ? CUSOLVER(name##_bufferSize)(SOLVER, __VA_ARGS__, TYPE, WORK_SIZES) \
            : CUSOLVER(name)(SOLVER, __VA_ARGS__, TYPE, WORK))

// A float travels in the low half of a double.
static double real_argument(const struct call *call, struct scalar value) {
  union element element = {.doubles = {0, 0}};
  scalar_store(precision_real(call->precision), value, &element);
  return element.doubles[0];
}

static int list_legacy_arguments(struct problem *problem, word *words) {
  static const word ranges[] = {CUSOLVER_EIG_RANGE_ALL, CUSOLVER_EIG_RANGE_V, CUSOLVER_EIG_RANGE_I};
  const struct call *call = problem->call;
  int count = 0;
  words[count++] = (word)problem->solver->handle;
  for (const unsigned char *at = call_description(call)->arguments; *at != ARGUMENT_VALUES; at++) {
    if (*at == ARGUMENT_JOBZ) words[count++] = JOB;
    if (*at == ARGUMENT_RANGE) words[count++] = ranges[call->lapack.range];
    if (*at == ARGUMENT_UPLO) words[count++] = UPLO;
    if (argument_is_integer(*at)) words[count++] = *call_integer(call, *at);
    if (*at == ARGUMENT_A || *at == ARGUMENT_B)
      words[count++] = (word)call->operands[*at - ARGUMENT_A].data;
    if (*at == ARGUMENT_FOUND) words[count++] = (word)&problem->found;
  }
  words[count++] = (word)problem->small;
  return count;
}

// These have a name for each precision, and take LAPACK's arguments up to the values.
static cusolverStatus_t run_legacy(struct problem *problem, bool measures) {
  const struct call *call = problem->call;
  legacy_function *routine = legacy_functions[call_routine(call)][measures];
  int64_t most = MOST_LEGACY_ELEMENTS * (call->operation == OPERATION_ORGQR ? 4 : 1);
  if (!routine || call->m > most / call->n) return CUSOLVER_STATUS_NOT_SUPPORTED;
  word words[MOST_WORDS] = {0};
  int count = list_legacy_arguments(problem, words);
  int length = (int)(problem->work_bytes / (size_t)precision_bytes(call->precision));
  words[count] = measures ? (word)&length : (word)problem->work;
  words[count + 1] = length;
  words[count + 2] = (word)problem->infos;
  cusolverStatus_t status =
      routine(real_argument(call, call->alpha), real_argument(call, call->beta), ALL_WORDS(words));
  problem->work_bytes = (size_t)length * (size_t)precision_bytes(call->precision);
  return length < 0 ? CUSOLVER_STATUS_NOT_SUPPORTED : status;
}

static cusolverStatus_t decompose(struct problem *problem, bool measures) {
  const struct call *call = problem->call;
  switch (call->operation) {
    case OPERATION_GETRF:
    case OPERATION_GESV:
      return measures ? CUSOLVER(Xgetrf_bufferSize)(SOLVER, call->m, call->n, TYPE,
                                                    MATRIX(OPERAND_A), TYPE, WORK_SIZES)
                      : CUSOLVER(Xgetrf)(SOLVER, call->m, call->n, TYPE, MATRIX(OPERAND_A),
                                         problem->small, TYPE, WORK);
    case OPERATION_POTRF:
    case OPERATION_POSV:
      return MEASURE_OR_RUN(Xpotrf, UPLO, call->n, TYPE, MATRIX(OPERAND_A));
    case OPERATION_GEQRF:
      return MEASURE_OR_RUN(Xgeqrf, call->m, call->n, TYPE, MATRIX(OPERAND_A), VALUES);
    case OPERATION_SYEV:
    case OPERATION_SYEVD:
      return MEASURE_OR_RUN(Xsyevd, JOB, UPLO, call->n, TYPE, MATRIX(OPERAND_A), VALUES);
    case OPERATION_GETRS:
    case OPERATION_POTRS:
      return CUSOLVER_STATUS_SUCCESS;
    default:
      return run_legacy(problem, measures);
  }
}

static cusolverStatus_t solve(const struct problem *problem) {
  const struct call *call = problem->call;
  if (call->uplo) {
    return CUSOLVER(Xpotrs)(SOLVER, UPLO, call->n, call->k, TYPE, MATRIX(OPERAND_A), TYPE,
                            MATRIX(OPERAND_B), problem->infos + 1);
  }
  return CUSOLVER(Xgetrs)(SOLVER, TRANS, call->n, call->k, TYPE, MATRIX(OPERAND_A), problem->small,
                          TYPE, MATRIX(OPERAND_B), problem->infos + 1);
}

cusolverStatus_t cusolver_measure(struct problem *problem) { return decompose(problem, true); }

cusolverStatus_t cusolver_run(struct problem *problem, cudaStream_t stream) {
  cusolverStatus_t status = CUSOLVER(SetStream)(problem->solver->handle, stream);
  if (!status) status = decompose(problem, false);
  return !status && lapack_has_right_sides(problem->call) ? solve(problem) : status;
}
