// Any rectangle of a call's output as a short list of smaller calls. The device's schedule and
// the CPU's recovery both come from here.
#ifndef SRC_TILE_TERMS_H_
#define SRC_TILE_TERMS_H_

#include "src/call/call.h"

// One of those calls. Its operands are blocks of the whole call's; its own pointers mean nothing.
struct term {
  struct call call;
  struct block blocks[OPERAND_COUNT];  // With no rows where the term does not take the operand.
  int64_t inner_start;                 // Where its part of the inner dimension begins.
};

// Returns false to stop.
typedef bool term_visitor(void *context, const struct term *term);

// Visits, in order, the terms that turn `region` of the output into its final value, with the inner
// dimension cut at multiples of `depth`. The first term applies the call's beta.
//
// For a triangle of output, `region` is a square on the diagonal or does not touch it. For trsm,
// the regions that it depends on must be final; for trmm, they must be untouched.
bool tile_visit_terms(const struct call *call, struct block region, int64_t depth,
                      term_visitor *visit, void *context);

// Whether a triangular call's regions must be finished from the last to the first.
bool tile_runs_backward(const struct call *call);

// The term as a call on the whole call's own memory.
struct call tile_term_in_place(const struct call *call, const struct term *term);

// Splits off `*head`, about `fraction` of the work, and leaves the rest in `*call`: running the two
// in that order equals the original. False, with nothing changed, if it is too small to split.
bool tile_split_head(struct call *call, double fraction, struct call *head);

#endif  // SRC_TILE_TERMS_H_
