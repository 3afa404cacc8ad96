#include "src/tile/terms.h"

#include "src/base/arithmetic.h"

struct range {
  int64_t start, count;
};

// A stored block and the transpose that turns it into a factor of a product.
struct factor {
  struct block block;
  enum transpose transpose;
};

struct walk {
  const struct call *call;
  struct block region;
  struct range rows, columns;
  int64_t depth;
  struct scalar beta;  // For the next term: what scales the output so far.
  term_visitor *visit;
  void *context;
};

static const struct scalar one = {1, 0};

// The given rows and columns of transpose(operand).
static struct factor factor_of(enum operand operand, enum transpose transpose, struct range rows,
                               struct range columns) {
  struct range down = transpose == TRANSPOSE_NONE ? rows : columns;
  struct range across = transpose == TRANSPOSE_NONE ? columns : rows;
  return (struct factor){{operand, PART_FULL, down.start, across.start, down.count, across.count},
                         transpose};
}

static enum transpose mirror_transpose(const struct call *call) {
  return call_is_hermitian(call) ? TRANSPOSE_CONJUGATE : TRANSPOSE_PLAIN;
}

static bool emit(struct walk *walk, struct term *term, struct range inner) {
  term->blocks[OPERAND_C] = walk->region;
  term->call.m = walk->rows.count;
  term->call.n = walk->columns.count;
  term->call.k = inner.count;
  term->inner_start = inner.start;
  term->call.beta = walk->beta;
  walk->beta = one;
  return walk->visit(walk->context, term);
}

static bool emit_product(struct walk *walk, struct scalar alpha, struct factor left,
                         struct factor right, struct range inner) {
  struct term term = {.call = {.operation = OPERATION_GEMM,
                               .precision = walk->call->precision,
                               .transa = left.transpose,
                               .transb = right.transpose,
                               .alpha = alpha},
                      .blocks = {left.block, right.block}};
  return emit(walk, &term, inner);
}

static bool gemm_step(struct walk *walk, struct range inner) {
  const struct call *call = walk->call;
  struct factor a = factor_of(OPERAND_A, call->transa, walk->rows, inner);
  struct factor b = factor_of(OPERAND_B, call->transb, inner, walk->columns);
  if (call->operation == OPERATION_GEMMT && walk->rows.start == walk->columns.start) {
    return emit(walk, &(struct term){*call, {a.block, b.block}}, inner);
  }
  return emit_product(walk, call->alpha, a, b, inner);
}

static bool rank_update_step(struct walk *walk, struct range inner) {
  const struct call *call = walk->call;
  enum operand second = call_is_rank_2k(call) ? OPERAND_B : OPERAND_A;
  struct factor a_rows = factor_of(OPERAND_A, call->transa, walk->rows, inner);
  struct factor second_rows = factor_of(second, call->transa, walk->rows, inner);
  if (walk->rows.start == walk->columns.start) {
    struct term term = {.call = *call, .blocks = {a_rows.block}};
    if (second == OPERAND_B) term.blocks[OPERAND_B] = second_rows.block;
    return emit(walk, &term, inner);
  }
  enum transpose mirrored =
      call->transa == TRANSPOSE_NONE ? mirror_transpose(call) : TRANSPOSE_NONE;
  if (!emit_product(walk, call->alpha, a_rows, factor_of(second, mirrored, inner, walk->columns),
                    inner)) {
    return false;
  }
  if (second == OPERAND_A) return true;
  struct scalar alpha = call->alpha;
  if (call_is_hermitian(call)) alpha.imaginary = -alpha.imaginary;
  return emit_product(walk, alpha, second_rows,
                      factor_of(OPERAND_A, mirrored, inner, walk->columns), inner);
}

// The rows or columns of the region that meet A's diagonal, for an operation with a side.
static struct range diagonal_range(const struct walk *walk) {
  return walk->call->side == SIDE_LEFT ? walk->rows : walk->columns;
}

// A block of a symmetric or triangular A, off its diagonal, times a block of B.
static bool off_diagonal_step(struct walk *walk, struct range inner) {
  const struct call *call = walk->call;
  bool left = call->side == SIDE_LEFT;
  struct range rows = left ? walk->rows : inner;
  struct range columns = left ? inner : walk->columns;
  enum transpose transpose = call->transa;
  if (!call_is_triangular(call) && (rows.start > columns.start) != (call->uplo == PART_LOWER)) {
    transpose = mirror_transpose(call);
  }
  struct factor a = factor_of(OPERAND_A, transpose, rows, columns);
  struct factor b = left ? factor_of(OPERAND_B, TRANSPOSE_NONE, inner, walk->columns)
                         : factor_of(OPERAND_B, TRANSPOSE_NONE, walk->rows, inner);
  struct scalar alpha = call->operation == OPERATION_TRSM ? (struct scalar){-1, 0} : call->alpha;
  return emit_product(walk, alpha, left ? a : b, left ? b : a, inner);
}

static bool diagonal_step(struct walk *walk) {
  const struct call *call = walk->call;
  struct range range = diagonal_range(walk);
  struct term term = {
      .call = *call,
      .blocks = {{OPERAND_A, call->uplo, range.start, range.start, range.count, range.count},
                 factor_of(OPERAND_B, TRANSPOSE_NONE, walk->rows, walk->columns).block}};
  if (call->operation == OPERATION_TRSM) term.call.alpha = walk->beta;
  return emit(walk, &term, range);
}

static bool sweep(struct walk *walk, int64_t start, int64_t end,
                  bool (*step)(struct walk *, struct range)) {
  while (start < end) {
    int64_t stop = min64(end, (start / walk->depth + 1) * walk->depth);
    if (!step(walk, (struct range){start, stop - start})) return false;
    start = stop;
  }
  return true;
}

// Whether a region of a triangular call's output involves the regions before it, not those after.
static bool depends_on_earlier(const struct call *call) {
  bool acts_as_lower = (call->uplo == PART_LOWER) == (call->transa == TRANSPOSE_NONE);
  return acts_as_lower == (call->side == SIDE_LEFT);
}

bool tile_runs_backward(const struct call *call) {
  return call_is_triangular(call) &&
         depends_on_earlier(call) == (call->operation == OPERATION_TRMM);
}

bool tile_visit_terms(const struct call *call, struct block region, int64_t depth,
                      term_visitor *visit, void *context) {
  struct walk walk = {.call = call,
                      .region = region,
                      .rows = {region.row, region.rows},
                      .columns = {region.column, region.columns},
                      .depth = depth,
                      .beta = call->operation == OPERATION_TRSM ? call->alpha : call->beta,
                      .visit = visit,
                      .context = context};
  if (call_is_product(call)) return sweep(&walk, 0, call->k, gemm_step);
  if (call_is_rank_update(call)) return sweep(&walk, 0, call->k, rank_update_step);

  int64_t before = diagonal_range(&walk).start;
  int64_t after = before + diagonal_range(&walk).count;
  if (!call_is_triangular(call)) {
    return sweep(&walk, 0, before, off_diagonal_step) && diagonal_step(&walk) &&
           sweep(&walk, after, call->k, off_diagonal_step);
  }
  int64_t start = depends_on_earlier(call) ? 0 : after;
  int64_t end = depends_on_earlier(call) ? before : call->k;
  if (call->operation == OPERATION_TRMM) {
    return diagonal_step(&walk) && sweep(&walk, start, end, off_diagonal_step);
  }
  return sweep(&walk, start, end, off_diagonal_step) && diagonal_step(&walk);
}

struct call tile_term_in_place(const struct call *call, const struct term *term) {
  struct call bound = term->call;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    const struct block *block = &term->blocks[operand];
    if (block->rows == 0) continue;
    bound.residences[operand] = call->residences[block->operand];
    bound.operands[operand] =
        (struct matrix){call_address(call, block->operand, block->row, block->column),
                        call->operands[block->operand].ld};
  }
  return bound;
}

// Moves an operand's origin by `count` along its rows or its columns.
static void skip(struct call *call, enum operand operand, bool along_rows, int64_t count) {
  call->operands[operand].data =
      call_address(call, operand, along_rows ? count : 0, along_rows ? 0 : count);
}

bool tile_split_head(struct call *call, double fraction, struct call *head) {
  // A thinner slice would run well below the CPU's speed on the whole call.
  enum { THINNEST = 256 };
  if (call_level(call) != LEVEL_3) return false;
  bool is_gemm = call_is_product(call);
  bool by_k = call_block(call, OPERAND_C).part || (is_gemm && call->k >= max64(call->m, call->n));
  bool by_m = is_gemm ? call->m > call->n : call->side == SIDE_RIGHT;
  int64_t *size = by_m ? &call->m : &call->n;
  if (by_k) size = &call->k;
  int64_t count = round_up((int64_t)(fraction * (double)*size) + 1, THINNEST);
  int64_t rest = *size - count;
  if (rest < THINNEST) return false;

  *size = count;
  *head = *call;
  *size = rest;
  bool a_plain = call->transa == TRANSPOSE_NONE;
  bool b_plain = call->transb == TRANSPOSE_NONE;
  if (by_k) {
    skip(call, OPERAND_A, !a_plain, count);
    if (is_gemm) skip(call, OPERAND_B, b_plain, count);
    if (call_is_rank_2k(call)) skip(call, OPERAND_B, !a_plain, count);
    call->beta = one;
    return true;
  }
  skip(call, OPERAND_C, by_m, count);
  if (!is_gemm) skip(call, OPERAND_B, by_m, count);
  if (is_gemm) skip(call, by_m ? OPERAND_A : OPERAND_B, by_m ? a_plain : !b_plain, count);
  return true;
}
