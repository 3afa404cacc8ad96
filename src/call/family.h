// All that the library knows about one operation of LAPACK, in all its precisions. src/lapack
// defines the families, and the routine table ties each routine to its own.
#ifndef SRC_CALL_FAMILY_H_
#define SRC_CALL_FAMILY_H_

#include "src/call/call_value.h"

struct operand_shape {
  int64_t rows, columns;  // 0 if the call has no such operand.
  enum part part;         // That is read.
  enum access access;     // 0 for none.
  bool is_filled;         // The output covers it whole, whatever part was read.
};

enum small_kind { SMALL_INTEGERS, SMALL_REALS, SMALL_ELEMENTS };

// A vector that is no operand, such as the pivots. An output that no step writes is zero.
struct small_array {
  enum small_kind kind;
  int64_t count;
  enum access access;  // Either read or written.
  bool is_counted;     // Only as many elements as were found are written.
};

struct family_shape {
  struct operand_shape operands[OPERAND_COUNT];
  struct small_array small[SMALL_SLOTS];
  bool destroys_a;    // LAPACK may leave anything in an A that receives no result.
  bool is_hermitian;  // The imaginary parts of its triangles' diagonals are ignored.
  // The small array in `found_slot` receives the number of C's columns that are written.
  bool finds_count;
  int found_slot;
  int64_t least_work[WORK_KINDS];  // That LAPACK accepts, of the kinds that the routine takes.
  double volume;                   // About the cube of the order.
  double flop_share;               // Of what a square problem of that volume takes.
};

// What the tuner and `switchblas check` give a family to solve.
enum test_problem {
  PROBLEM_NEAR_IDENTITY,
  PROBLEM_NEAR_PERMUTATION,   // So that there are rows to exchange.
  PROBLEM_FACTORS,            // Near the identity, with pivots or reflectors to go with it.
  PROBLEM_CONDITION,          // Such factors, with the norm of their product.
  PROBLEM_EIGENVALUES,        // Near the identity. The vectors are not unique, and A is destroyed.
  PROBLEM_SINGULAR_VALUES,    // The same, of any shape.
  PROBLEM_SHORTEST_SOLUTION,  // Near the identity. A is destroyed, and residuals have only a
                              // length.
  PROBLEM_GENERAL_EIGENVALUES,  // Near the identity. The values come in any order.
  PROBLEM_INDEFINITE,           // Symmetric, and in need of interchanges and pivots of both sizes.
};

struct family_tuning {
  enum test_problem problem;
  int priority;                 // Lower ones are measured first.
  enum operation relative;      // Whose costs stand in where there was no time to measure.
  bool is_newer_than_profiles;  // A profile that lacks it lends it those costs too.
  const char *heavy_flags;      // The letters, by slot, that make the most work; or NULL.
  bool skips_heavy_flags;       // The CPU is so slow with them that they can only favour the GPU.
  bool waits_for_memory;        // Much of its time is in level 2, on either side.
  int least_borrowed_size;      // Below it the relative's costs would flatter the GPU.
};

// How much of its outputs a call has received, in the order A, B, C.
struct arrival {
  int64_t columns[OPERAND_COUNT];
  // The panel of A whose download was under way, to which `columns` refers. In an upper triangle it
  // is a range of rows. A method that does not go by panels has one.
  int64_t panel_first, panel_end;
};

struct steps;

// Appends steps. False if the method does not apply to the call.
typedef bool composer(struct steps *out, const struct call *call);

enum { MOST_METHODS = 5 };

// The functions are pure. Only `describe` and the first method are required.
struct family {
  // Gets a shape of zeros, but for a volume of m n k and a share of 1. The sizes may be invalid.
  void (*describe)(const struct call *call, struct family_shape *shape);
  double flop_weight;  // Real operations for each unit of volume, of a real, square problem.

  // False for an argument that the flags before it leave unused, whose address may be anything.
  bool (*uses)(const struct call *call, enum argument argument);
  bool (*is_valid)(const struct call *call, enum argument argument);  // Beyond the usual rules.

  // False for flags or integers that the methods do not provide for.
  bool (*takes_job)(const struct call *call);

  // Steps for the CPU that find, without changing the operands, a call which is not for the GPU and
  // which the CPU library might end much sooner. They are thorough before a long wait.
  void (*screen)(struct steps *out, const struct call *call, bool is_thorough);

  // Steps for a device, tried in order. Each method checks its own result.
  composer *methods[MOST_METHODS];

  // A method that overlaps its transfers with its work, and is tried first where it applies. It
  // also serves, out of core, where the others do not fit. It commits each panel once that has
  // passed its check, so it needs `resume`.
  composer *by_panels;

  // Steps for the CPU that confirm a primitive's positive info, sooner than the CPU library's
  // routine would. False if they would not. Unless they confirm it, they leave the operands alone.
  bool (*confirm_refusal)(struct steps *out, const struct call *call, int64_t info);

  // Steps for the CPU that finish a call whose downloads broke off. Without them, what the
  // downloads overwrite is copied first.
  void (*resume)(struct steps *out, const struct arrival *done);
  bool downloads_backward;  // From the last column to the first.

  bool takes_factors;  // It factors nothing itself, so it has next to no code of cuSOLVER to load.

  struct family_tuning tuning;
};

// NULL for a routine of the BLAS.
static inline const struct family *call_family(const struct call *call) {
  return call_description(call)->family;
}

struct family_shape family_shape_of(const struct call *call);

// Whether a call of any routine reads the argument.
static inline bool call_uses(const struct call *call, enum argument argument) {
  const struct family *family = call_family(call);
  return !family || !family->uses || family->uses(call, argument);
}

// Whether a call of any routine asks for a job that a device can do.
bool call_job_suits_device(const struct call *call);

// That of a small array's view.
enum precision small_array_precision(const struct call *call, const struct small_array *array);

#endif  // SRC_CALL_FAMILY_H_
