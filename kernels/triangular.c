// trsm and trmm: diagonal.cu takes the diagonal blocks, and the tiled variants take the rest.
#include "kernels/job.h"
#include "src/base/arithmetic.h"

static const struct scalar one = {1, 0};
static const double diagonal_cycles = 15000;

struct triangle {
  struct job *job;
  const struct call *call;
  struct product whole;
  struct diagonal diagonal;  // Of the whole.
  int block;
};

struct range {
  int64_t first, count;
};

// The later half of the output depends on the earlier half of the input.
static void halve(const struct triangle *triangle, struct range whole, struct range *earlier,
                  struct range *later) {
  struct range head = {whole.first, round_up(divide_up(whole.count, 2), triangle->block)};
  struct range tail = {whole.first + head.count, whole.count - head.count};
  *earlier = triangle->diagonal.lower ? head : tail;
  *later = triangle->diagonal.lower ? tail : head;
}

static void run_diagonal(const struct triangle *triangle, struct range range, struct scalar alpha,
                         struct factor copy) {
  struct diagonal part = triangle->diagonal;
  part.triangle = factor_at(part.precision, part.triangle, range.first, range.first);
  part.input = factor_at(part.precision, part.input, 0, range.first);
  part.output = factor_at(part.precision, part.output, 0, range.first);
  part.copy = copy;
  part.order = range.count;
  part.alpha = alpha;
  struct job *job = triangle->job;
  job->cycles += diagonal_cycles;
  job_launch(job, diagonal_launch(&part), &part);
}

static struct product band(const struct triangle *triangle, struct range output,
                           struct range input) {
  return product_band(triangle->whole, triangle->call->side, output.first, output.count,
                      input.first, input.count);
}

static void solve(const struct triangle *triangle, struct range range, struct scalar alpha) {
  if (range.count <= triangle->block) {
    run_diagonal(triangle, range, alpha, (struct factor){0});
    return;
  }
  struct range earlier;
  struct range later;
  halve(triangle, range, &earlier, &later);
  solve(triangle, earlier, alpha);
  struct product update = band(triangle, later, earlier);
  update.alpha = (struct scalar){-1, 0};
  update.beta = alpha;
  job_tiled(triangle->job, NULL, update);
  solve(triangle, later, one);
}

// Two launches: all diagonal blocks, then all that lies beside them. In place, the first saves the
// input for the second.
static void multiply_at_once(const struct triangle *triangle, struct range range,
                             struct factor copy) {
  bool left = triangle->call->side == SIDE_LEFT;
  run_diagonal(triangle, range, triangle->call->alpha, copy);
  if (range.count <= triangle->block) return;
  struct product rest = band(triangle, range, range);
  if (copy.data) *(left ? &rest.b : &rest.a) = copy;
  rest.stairs = (struct stairs){triangle->block, left, triangle->diagonal.lower};
  // Started early, the longest tiles would crowd onto the first multiprocessors to come free.
  triangle->job->may_overlap = false;
  job_tiled(triangle->job, NULL, rest);
}

static void multiply(const struct triangle *triangle, struct range range) {
  const struct diagonal *diagonal = &triangle->diagonal;
  bool left = triangle->call->side == SIDE_LEFT;
  struct factor copy = {.ld = round_up(left ? range.count : diagonal->vectors, 32),
                        .inner_is_contiguous = left};
  int64_t copy_elements = copy.ld * (left ? diagonal->vectors : range.count);
  bool needs_copy = diagonal->input.data == diagonal->output.data && range.count > triangle->block;
  if (!needs_copy || copy_elements <= KERNEL_SCRATCH_BYTES / precision_bytes(diagonal->precision)) {
    if (needs_copy) copy.data = job_scratch(triangle->job);
    multiply_at_once(triangle, range, copy);
    return;
  }
  struct range earlier;
  struct range later;
  halve(triangle, range, &earlier, &later);
  multiply(triangle, later);
  job_tiled(triangle->job, NULL, band(triangle, later, earlier));
  multiply(triangle, earlier);
}

void job_triangular(struct job *job, const struct call *call) {
  bool left = call->side == SIDE_LEFT;
  bool solves = call->operation == OPERATION_TRSM;
  struct call aliased = *call;
  if (solves) aliased.operands[OPERAND_B] = call->operands[OPERAND_C];
  aliased.beta = one;
  struct product whole = product_of_sided_call(&aliased);
  struct factor square = left ? whole.a : whole.b;
  struct triangle triangle = {job,
                              call,
                              whole,
                              {.precision = call->precision,
                               .triangle = square,
                               .lower = (call->uplo == PART_LOWER) != square.inner_is_contiguous,
                               .unit = call->unit_diagonal,
                               .solves = solves,
                               .vectors = left ? call->n : call->m,
                               .input = left ? whole.b : whole.a,
                               .output = {whole.c.data, whole.c.ld, left}},
                              DIAGONAL_BLOCK / (precision_is_complex(call->precision) ? 2 : 1)};
  struct range all = {0, call->k};
  solves ? solve(&triangle, all, call->alpha) : multiply(&triangle, all);
}
