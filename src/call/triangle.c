#include "src/call/triangle.h"

static struct call piece_of(const struct call *call, int64_t row, int64_t column, int64_t m,
                            int64_t n) {
  struct call piece = *call;
  bool a_plain = call->transa == TRANSPOSE_NONE;
  bool b_plain = call->transb == TRANSPOSE_NONE;
  piece.m = m;
  piece.n = n;
  piece.operands[OPERAND_A].data = call_address(call, OPERAND_A, a_plain * row, !a_plain * row);
  piece.operands[OPERAND_B].data =
      call_address(call, OPERAND_B, !b_plain * column, b_plain * column);
  piece.operands[OPERAND_C].data = call_address(call, OPERAND_C, row, column);
  return piece;
}

bool triangle_visit(const struct call *call, int64_t leaf_order,
                    bool (*visit)(void *context, const struct call *piece), void *context) {
  if (call->n <= leaf_order) return visit(context, call);
  int64_t half = call->n / 2;
  int64_t rest = call->n - half;
  struct call piece = call->uplo == PART_LOWER ? piece_of(call, half, 0, rest, half)
                                               : piece_of(call, 0, half, half, rest);
  piece.operation = OPERATION_GEMM;
  piece.uplo = PART_FULL;
  if (!visit(context, &piece)) return false;
  piece = piece_of(call, 0, 0, half, half);
  if (!triangle_visit(&piece, leaf_order, visit, context)) return false;
  piece = piece_of(call, half, half, rest, rest);
  return triangle_visit(&piece, leaf_order, visit, context);
}
