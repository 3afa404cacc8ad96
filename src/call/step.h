// A call of LAPACK as a list of steps. src/lapack composes them, and a device or the CPU library
// runs them one by one, knowing nothing of the routine.
#ifndef SRC_CALL_STEP_H_
#define SRC_CALL_STEP_H_

#include "src/call/call.h"
#include "src/call/view.h"

// A primitive is one routine of LAPACK or one small kernel. Each takes the views listed here, and
// updates the one marked with !.
enum primitive {
  STEP_GETRF,  // A!, pivots!
  STEP_GETRS,  // A, which may be transposed; pivots; B!
  STEP_POTRF,  // A!, a triangle
  STEP_POTRS,  // A, a triangle; B!
  STEP_GEQRF,  // A!, tau!
  STEP_ORGQR,  // A!, tau
  STEP_ORMQR,  // V, or its adjoint for that of Q; tau; C!, from the left
  STEP_SYEVD,  // A!, a triangle that becomes the vectors if they are computed; values!
  // A!, a square that is destroyed; values!; U!; V! by polar decomposition, which may perturb A
  STEP_GESVDP,
  STEP_GESVD,  // The same by bidiagonalisation, with V^H for V
  // A!, which is destroyed; values!; right vectors!. It balances A. Of a real A, the values' real
  // parts are followed by their imaginary parts.
  STEP_GEEV,
  STEP_SYTRF,  // A!, a triangle; pivots! of 32 bits, in a view of PRECISION_S
  // V; tau; T!, with a triangle for each block of as many reflectors as it has rows
  STEP_LARFT,
  STEP_GEMQRT,  // V; such a T; C!, of at most PROBE_COUNT columns, times Q^H from the left
  STEP_SOLVER_END,

  // X; Y!, of which only its part is written; perhaps a column of X for each of Y; perhaps a row of
  // X for each of Y. The precisions may differ in width. X and Y may be one square if no element is
  // read that another overwrites.
  STEP_COPY = STEP_SOLVER_END,
  // X!, which has no part.
  STEP_IDENTITY,
  // X!; SCALE_COUNT doubles. Zeroes what is below NEGLIGIBLE, adds up to half of PERTURBATION to
  // each diagonal element, and multiplies by FACTOR.
  STEP_SCALE,
  // X, not transposed; doubles!, with a row for each of X's columns. NaN counts as infinite.
  STEP_NORMS,
  // M; X; Y! = M X + Z; perhaps Z, which may be Y. All but M have PROBE_COLUMNS. The sums are
  // formed in double precision.
  STEP_PROBE,
  // X; weights, with a row for each column; Y!; perhaps another column of X for each. A column of Y
  // is the weighted sum of its own column of X and that other.
  STEP_COMBINE,
  // Eigenvectors!; if they are real, the values' imaginary parts. Gives each the length 1 and a
  // real largest element, unless it has both to within rounding.
  STEP_NORMALISE,
  // sytrf's triangle!; PIVOT_COLUMNS of integers; a column!. Applies the later interchanges to each
  // column, and moves the element beside the diagonal in a pivot block out to its column's place.
  STEP_SYCONV,

  // The rest do not reach a device as primitives.
  // A, B, C! of a level-3 routine. For trmm and trsm, B is C. On the CPU it may also be a routine
  // of LAPACK that takes only a triangle, as both A and C, and cannot fail on it.
  STEP_BLAS,
  STEP_HOST,  // A view of an operand is the caller's own memory.

  // Only a method that goes by panels has these, and nothing else moves its operands. A transfer
  // waits for just those earlier steps that use its memory.
  STEP_UPLOAD,    // A block of an operand; its place on the device!
  STEP_DOWNLOAD,  // A block of an operand!; its place on the device
  // Whole rows of a block of an operand!, in the caller's memory; the part of the call's pivots
  // that begins at its first row.
  STEP_INTERCHANGE,
};

enum step_verdict {
  VERDICT_PASSED,
  VERDICT_UNSUITED,  // The input is for the CPU library.
  VERDICT_FAILED,    // This method's result is not good enough. The next method may do.
};

// Only a method that goes by panels, or repeats its steps, has more than USUAL_STEPS.
enum { STEP_VIEWS = 6, USUAL_STEPS = 80, MOST_STEPS = 16384 };

struct step;
typedef enum step_verdict host_function(const struct call *call, const struct step *step);

struct step {
  enum primitive primitive;
  struct view views[STEP_VIEWS];

  bool is_attempt;        // STEP_POTRF: a bad pivot fails the method, and says nothing of the call.
  bool computes_vectors;  // STEP_SYEVD
  enum operation operation;  // STEP_BLAS, like the next two
  enum side side;
  double alpha, beta;
  host_function *host;     // STEP_HOST, like the next two; NULL only reads the statuses
  unsigned written_views;  // A bit for each shared view that the device is to get afterwards.
  double tolerance;

  // Set by whoever runs a primitive before STEP_SOLVER_END, in the memory that it runs on.
  int32_t *status;  // Receives LAPACK's info.
  void *work;
  int64_t work_bytes;
};

// How a method is to cut its matrices into panels.
struct panelling {
  int64_t forced_width;  // Or 0.
  int64_t device_bytes;  // For the panels, out of core. 0 if the device holds the operands whole.
};

// The shared area starts with the call's small arrays, followed by the primitives' statuses.
struct steps {
  const struct call *call;
  int method;  // The position, among its family's, of the method that is composed.
  // The method names its transfers, and only steps on the host write its small arrays.
  bool goes_by_panels;
  struct panelling panelling;
  struct view small[SMALL_SLOTS];
  int64_t small_end, statuses_end;  // In bytes, in the shared area.
  int64_t shared_bytes, scratch_bytes;
  int capacity;
  int count;  // Over the capacity if they did not fit.
  struct step list[];
};

// Where each area begins, with the operands' leading dimensions.
struct areas {
  struct matrix of[AREA_COUNT];
};

// Room for so many steps, to be freed by free. NULL if memory runs out.
struct steps *steps_create(int capacity);

// Starts an empty list. The call must outlive it.
void steps_open(struct steps *steps, const struct call *call);

// A new array in the shared or the scratch area.
struct view steps_allocate(struct steps *steps, enum area area, enum precision precision,
                           int64_t rows, int64_t columns);

// Ends the list with a step on the host, so that every status is read. False if it is too long.
bool steps_close(struct steps *steps);

// Appends a step, and returns it.
struct step *steps_add(struct steps *steps, struct step step);

// The offset of a step's status in the shared area. Steps USUAL_STEPS apart have the same.
int64_t steps_status_offset(const struct steps *steps, const struct step *step);

static inline bool step_is_transfer(const struct step *step) { return step->primitive > STEP_HOST; }

// The matrix that a step on the device writes, or the chief one of several.
const struct view *step_output(const struct step *step);

// The offset of the byte after a shared view's array.
int64_t view_shared_end(const struct view *view);

struct view view_bind(struct view view, const struct areas *areas);
struct step step_bind(const struct step *step, const struct areas *areas);

// A bound STEP_BLAS as a call.
struct call step_blas_call(const struct step *step);

#endif  // SRC_CALL_STEP_H_
