#include "src/cpu/step.h"

#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"
#include "src/call/arguments.h"

enum { BLOCK_COLUMNS = 64, ORMQR_TRIANGLE_ELEMENTS = 65 * 64 };

// In real and in complex precisions.
static const char *const solver_names[STEP_SOLVER_END][2] = {
    [STEP_GETRF] = {"getrf", "getrf"},  [STEP_GETRS] = {"getrs", "getrs"},
    [STEP_POTRF] = {"potrf", "potrf"},  [STEP_POTRS] = {"potrs", "potrs"},
    [STEP_GEQRF] = {"geqrf", "geqrf"},  [STEP_ORGQR] = {"orgqr", "ungqr"},
    [STEP_ORMQR] = {"ormqr", "unmqr"},  [STEP_SYEVD] = {"syevd", "heevd"},
    [STEP_GESVDP] = {"gesdd", "gesdd"}, [STEP_GESVD] = {"gesvd", "gesvd"},
    [STEP_GEEV] = {"geev", "geev"},     [STEP_SYTRF] = {"sytrf", "sytrf"},
    [STEP_LARFT] = {"larft", "larft"},  [STEP_GEMQRT] = {"gemqrt", "gemqrt"}};

void cpu_find_solvers(struct cpu_blas *blas) {
  blas->has_solvers = true;
  for (int i = 0; i < STEP_SOLVER_END * PRECISION_COUNT; i++) {
    enum precision precision = (enum precision)(i % PRECISION_COUNT);
    char name[16];
    text_format(name, sizeof name, "%c%s_", "sdcz"[precision],
                solver_names[i / PRECISION_COUNT][precision_is_complex(precision)]);
    any_function *solver = cpu_symbol(blas, name);
    blas->solvers[i / PRECISION_COUNT][precision] = solver;
    blas->has_solvers &= solver != NULL;
  }
}

// The workspace holds so many elements, then real numbers, then integers or pivots.
struct work_lengths {
  int64_t elements, reals, integers;
};

static struct work_lengths work_lengths_of(const struct step *step) {
  int64_t n = step->views[step->primitive == STEP_ORMQR ? 2 : 0].columns;
  switch (step->primitive) {
    case STEP_GETRF:
    case STEP_GETRS:
      return (struct work_lengths){.integers = step->views[1].rows};
    case STEP_POTRF:
    case STEP_POTRS:
      return (struct work_lengths){0};
    case STEP_SYEVD: {
      int64_t length = (step->computes_vectors ? 2 * n * n : 0) + 6 * n + 1;
      return (struct work_lengths){length, length, 5 * n + 3};
    }
    case STEP_GESVDP:
    case STEP_GESVD:
      return (struct work_lengths){n * (5 * n + 2L * BLOCK_COLUMNS), n * (5 * n + 7), 8 * n};
    case STEP_GEEV:
      return (struct work_lengths){(2L * BLOCK_COLUMNS + 2) * n + ORMQR_TRIANGLE_ELEMENTS, 2 * n};
    case STEP_SYTRF:
      return (struct work_lengths){BLOCK_COLUMNS * n, .integers = n};
    default:
      return (struct work_lengths){
          max64(min64(BLOCK_COLUMNS * n + ORMQR_TRIANGLE_ELEMENTS, INT32_MAX), n)};
  }
}

int64_t cpu_step_work_bytes(const struct step *step) {
  const struct work_lengths lengths = work_lengths_of(step);
  int64_t slack = CPU_OVERREAD_COLUMNS * step->views[0].rows;
  return (lengths.elements + lengths.reals + slack) * precision_bytes(step->views[0].precision) +
         lengths.integers * (int64_t)sizeof(int64_t);
}

// Each integer is passed at 64 bits, which reads the same at 32. The flags' lengths follow.
static void call_solver(any_function *solver, const void *const *arguments, int count) {
  word words[MOST_WORDS];
  for (int i = 0; i < MOST_WORDS; i++) words[i] = i < count ? (word)arguments[i] : 1;
  ((void (*)(WORD_PARAMETERS))solver)(ALL_WORDS(words));
}

#define SOLVE(...)                                               \
  call_solver(solver, (const void *const[]){__VA_ARGS__, &info}, \
              COUNT_OF(((const void *const[]){__VA_ARGS__, &info})))

static void make_adjoint(const struct view *square) {
  for (int64_t j = 0; j < square->columns; j++) {
    for (int64_t i = 0; i <= j; i++) {
      const struct scalar upper = view_load(square, i, j);
      const struct scalar lower = view_load(square, j, i);
      view_store(square, i, j, lower.real, -lower.imaginary);
      view_store(square, j, i, upper.real, -upper.imaginary);
    }
  }
}

static int32_t run_svd(any_function *solver, const struct step *step, const int64_t *work_length,
                       void *reals, void *integers) {
  const struct view *a = &step->views[0];
  const struct view *u = &step->views[2];
  const struct view *v = &step->views[3];
  bool is_complex = precision_is_complex(a->precision);
  int64_t info = 0;
#define SVD_ARGUMENTS                                                                         \
  "S", &a->rows, &a->columns, a->data, &a->ld, step->views[1].data, u->data, &u->ld, v->data, \
      &v->ld, step->work, work_length
  if (step->primitive == STEP_GESVD) {
    is_complex ? SOLVE("S", SVD_ARGUMENTS, reals) : SOLVE("S", SVD_ARGUMENTS);
  } else {
    is_complex ? SOLVE(SVD_ARGUMENTS, reals, integers) : SOLVE(SVD_ARGUMENTS, integers);
    make_adjoint(v);
  }
  return (int32_t)info;
}

static int32_t run_geev(any_function *solver, const struct step *step, const int64_t *work_length,
                        void *reals) {
  const struct view *a = &step->views[0];
  const struct view *values = &step->views[1];
  const struct view *v = &step->views[2];
  int64_t info = 0;
#define GEEV_INPUT "N", "V", &a->rows, a->data, &a->ld, values->data
#define GEEV_VECTORS v->data, &v->ld, v->data, &v->ld, step->work, work_length
  if (precision_is_complex(a->precision)) {
    SOLVE(GEEV_INPUT, GEEV_VECTORS, reals);
  } else {
    SOLVE(GEEV_INPUT, view_address(values, a->rows, 0), GEEV_VECTORS);
  }
  return (int32_t)info;
}

static void run_larft(any_function *solver, const struct step *step) {
  const struct view *v = &step->views[0];
  const struct view *t = &step->views[2];
  for (int64_t first = 0; first < t->columns; first += t->rows) {
    int64_t rows = v->rows - first;
    int64_t width = min64(t->rows, t->columns - first);
    const void *const arguments[] = {"F",
                                     "C",
                                     &rows,
                                     &width,
                                     view_address(v, first, first),
                                     &v->ld,
                                     view_address(&step->views[1], first, 0),
                                     view_address(t, 0, first),
                                     &t->ld};
    call_solver(solver, arguments, COUNT_OF(arguments));
  }
}

static int32_t run_solver(any_function *solver, const struct step *step, void *pivots) {
  const struct view *a = &step->views[0];
  const struct view *b = &step->views[1];
  const struct view *c = &step->views[2];
  const struct work_lengths lengths = work_lengths_of(step);
  char *work = step->work;
  char *reals = work + lengths.elements * precision_bytes(a->precision);
  char *integers = reals + lengths.reals * precision_bytes(a->precision);
  const char *uplo = a->part == PART_LOWER ? "L" : "U";
  const char *transpose = &"NTC"[a->transpose];
  const char *job = step->computes_vectors ? "V" : "N";
  int64_t info = 0;
  switch (step->primitive) {
    case STEP_GETRF:
      SOLVE(&a->rows, &a->columns, a->data, &a->ld, pivots);
      break;
    case STEP_GETRS:
      SOLVE(transpose, &a->rows, &c->columns, a->data, &a->ld, pivots, c->data, &c->ld);
      break;
    case STEP_POTRF:
      SOLVE(uplo, &a->rows, a->data, &a->ld);
      break;
    case STEP_POTRS:
      SOLVE(uplo, &a->rows, &b->columns, a->data, &a->ld, b->data, &b->ld);
      break;
    case STEP_GEQRF:
      SOLVE(&a->rows, &a->columns, a->data, &a->ld, b->data, work, &lengths.elements);
      break;
    case STEP_ORGQR:
      SOLVE(&a->rows, &a->columns, &b->rows, a->data, &a->ld, b->data, work, &lengths.elements);
      break;
    case STEP_ORMQR:
      SOLVE("L", transpose, &c->rows, &c->columns, &b->rows, a->data, &a->ld, b->data, c->data,
            &c->ld, work, &lengths.elements);
      break;
    case STEP_GESVDP:
    case STEP_GESVD:
      return run_svd(solver, step, &lengths.elements, reals, integers);
    case STEP_GEEV:
      return run_geev(solver, step, &lengths.elements, reals);
    case STEP_SYTRF:
      SOLVE(uplo, &a->rows, a->data, &a->ld, pivots, work, &lengths.elements);
      break;
    case STEP_LARFT:
      run_larft(solver, step);
      break;
    case STEP_GEMQRT:
      SOLVE("L", precision_is_complex(a->precision) ? "C" : "T", &c->rows, &c->columns, &b->columns,
            &b->rows, a->data, &a->ld, b->data, &b->ld, c->data, &c->ld, work);
      break;
    default:
      if (precision_is_complex(a->precision)) {
        SOLVE(job, uplo, &a->rows, a->data, &a->ld, b->data, work, &lengths.elements, reals,
              &lengths.reals, integers, &lengths.integers);
      } else {
        SOLVE(job, uplo, &a->rows, a->data, &a->ld, b->data, work, &lengths.elements, integers,
              &lengths.integers);
      }
  }
  return (int32_t)info;
}

static void run_with_pivots(const struct cpu_blas *cpu, const struct step *step) {
  bool narrows = (step->primitive == STEP_GETRF || step->primitive == STEP_GETRS) && !cpu->is_wide;
  int64_t count = narrows ? step->views[1].rows : 0;
  int64_t *wide = view_integers(&step->views[1]);
  int32_t *narrow = step->work;
  for (int64_t i = 0; i < count; i++) narrow[i] = (int32_t)wide[i];
  *step->status = run_solver(cpu->solvers[step->primitive][step->views[0].precision], step,
                             narrows ? (void *)narrow : wide);
  for (int64_t i = 0; i < count; i++) wide[i] = narrow[i];
}

// The library's wide pivots go at the end of the workspace.
static void run_narrowing_pivots(const struct cpu_blas *cpu, const struct step *step) {
  const struct view *pivots = &step->views[1];
  int64_t element = precision_bytes(step->views[0].precision);
  int64_t *wide = (int64_t *)((char *)step->work + work_lengths_of(step).elements * element);
  *step->status = run_solver(cpu->solvers[step->primitive][step->views[0].precision], step, wide);
  for (int64_t i = 0; i < pivots->rows; i++) ((int32_t *)pivots->data)[i] = (int32_t)wide[i];
}

static struct scalar conjugate(struct scalar value) {
  return (struct scalar){value.real, -value.imaginary};
}

static bool is_outside(enum part part, int64_t row, int64_t column) {
  return part == PART_LOWER ? row < column : part == PART_UPPER && row > column;
}

static struct scalar stored_element(const struct view *view, int64_t i, int64_t j) {
  if (i == j && view->form == FORM_UNIT_DIAGONAL) return (struct scalar){1, 0};
  if (is_outside(view->part, i, j) && view->form == FORM_SYMMETRIC) return view_load(view, j, i);
  if (is_outside(view->part, i, j))
    return view->form == FORM_HERMITIAN ? conjugate(view_load(view, j, i)) : (struct scalar){0, 0};
  struct scalar value = view_load(view, i, j);
  if (i == j && view->form == FORM_HERMITIAN) value.imaginary = 0;
  if (view->form != FORM_HERMITIAN_PART) return value;
  const struct scalar mirror = view_load(view, j, i);
  return (struct scalar){(value.real + mirror.real) / 2, (value.imaginary - mirror.imaginary) / 2};
}

struct scalar cpu_view_element(const struct view *view, int64_t row, int64_t column) {
  if (!view->transpose) return stored_element(view, row, column);
  const struct scalar value = stored_element(view, column, row);
  return view->transpose == TRANSPOSE_CONJUGATE ? conjugate(value) : value;
}

static void copy(const struct view *from, const struct view *to, const struct view *columns,
                 const struct view *rows) {
  bool is_plain = from->form == FORM_PLAIN && !from->transpose && from->part == to->part &&
                  from->precision == to->precision && !rows->rows;
  for (int64_t j = 0; j < to->columns; j++) {
    int64_t source = columns->rows ? view_integers(columns)[j] : j;
    int64_t first = to->part == PART_LOWER ? min64(j, to->rows) : 0;
    int64_t end = to->part == PART_UPPER ? min64(j + 1, to->rows) : to->rows;
    if (is_plain) {
      memmove(view_address(to, first, j), view_address(from, first, source),
              (size_t)((end - first) * precision_bytes(to->precision)));
      continue;
    }
    for (int64_t i = first; i < end; i++) {
      const struct scalar value =
          cpu_view_element(from, rows->rows ? view_integers(rows)[i] : i, source);
      view_store(to, i, j, value.real, value.imaginary);
    }
  }
}

void cpu_run_step(const struct cpu_blas *cpu, const struct step *step) {
  if (step->primitive == STEP_BLAS) {
    struct call call = step_blas_call(step);
    int64_t info = 0;
    call.lapack.info = &info;
    cpu_run(cpu->routines, &call);
  } else if (step->primitive == STEP_COPY) {
    copy(&step->views[0], &step->views[1], &step->views[2], &step->views[3]);
  } else if (step->primitive == STEP_SYTRF && cpu->is_wide) {
    run_narrowing_pivots(cpu, step);
  } else {
    run_with_pivots(cpu, step);
  }
}
