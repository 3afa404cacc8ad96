// Solutions with a triangle that reaches the device in chunks.
#ifndef SRC_LAPACK_SUBSTITUTION_H_
#define SRC_LAPACK_SUBSTITUTION_H_

#include "src/lapack/panels.h"

// The arrays of a check, which must be formed while each chunk is there.
struct substitution_probes {
  struct view s;    // Given, with a row for each right side.
  struct view ys;   // Y s
  struct view tys;  // T (Y s); may be absent
  bool adds_to_ys;  // Y s is added to what `ys` holds, and T gets the sum.
};

// Replaces `b`, on the device, by Y = T^-1 B. `t` is a triangle of an operand. If it is a tall
// lower one, the rows of `b` beyond Y lose their part of T Y.
void substitution_solve(struct panels *panels, struct view t, struct view b,
                        const struct substitution_probes *probes);

// A matrix as the product of a reordering of rows and two triangles.
struct substitution_factors {
  struct view first, second;  // In the order of solving. The second may be absent.
  struct view order;          // Shared, for panels_reorder; may be absent.
  bool reorders_last;
};

// Solves for all of the operand B, out of core, and checks and downloads it panel by panel.
void substitution_solve_operand(struct panels *panels, const struct substitution_factors *factors);

#endif  // SRC_LAPACK_SUBSTITUTION_H_
