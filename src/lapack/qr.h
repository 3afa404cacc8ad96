// QR by Householder reflectors, for the families that build on it.
#ifndef SRC_LAPACK_QR_H_
#define SRC_LAPACK_QR_H_

#include "src/call/step.h"

enum { QR_TAU };  // The small array's slot.

// The slot of the flag that asks for an adjoint. Unlike the BLAS's, it has one letter for that.
enum { QR_ADJOINT = 2 };

// Reflectors `first` up to `end`, without the rows above them.
static inline struct view qr_reflectors(struct view a, int64_t first, int64_t end) {
  return view_as(view_block(a, first, first, a.rows - first, end - first), PART_LOWER,
                 FORM_UNIT_DIAGONAL);
}

// Shared arrays. `lengths` receives the norms of the reflectors.
struct qr_probes {
  struct view x, ax, rx, lengths;
};

// Appends the check of Q^H (A x) = R x for a factored `a`. That may be a matrix's last rows alone,
// if the earlier reflectors have been applied to `ax` and the rows above it are in `rx`.
void qr_check_factors(struct steps *out, struct view a, struct view tau,
                      const struct qr_probes *probes, double tolerance);

// Appends the checked factorisation of `a`, in place; `tau` is shared. Returns the norms that the
// columns had.
struct view qr_factor(struct steps *out, struct view a, struct view tau);

// Appends the checked product of Q, or of its adjoint, and `c`, in place.
void qr_multiply(struct steps *out, struct view a, struct view tau, bool by_adjoint, struct view c);

// Serves geqrf out of core.
bool qr_by_panels(struct steps *out, const struct call *call);

#endif  // SRC_LAPACK_QR_H_
