// What calls are made of. Precision is data, and matrices are always column-major.
#ifndef SRC_CALL_VALUES_H_
#define SRC_CALL_VALUES_H_

#include <stdbool.h>
#include <stdint.h>

enum precision { PRECISION_S, PRECISION_D, PRECISION_C, PRECISION_Z, PRECISION_COUNT };
enum side { SIDE_LEFT, SIDE_RIGHT };
enum part { PART_FULL, PART_LOWER, PART_UPPER };
enum transpose { TRANSPOSE_NONE, TRANSPOSE_PLAIN, TRANSPOSE_CONJUGATE };

// Holds a value of any precision exactly.
struct scalar {
  double real, imaginary;
};

// As the caller passed it. For a vector `ld` is the increment, and `data` the lowest address.
struct matrix {
  void *data;
  int64_t ld;
};

// Room for one element of any precision, in the layout that BLAS interfaces take, or for an index.
union element {
  float singles[2];
  double doubles[2];
  int64_t index;
};

static inline bool precision_is_complex(enum precision precision) {
  return precision == PRECISION_C || precision == PRECISION_Z;
}

static inline bool precision_is_double(enum precision precision) {
  return precision == PRECISION_D || precision == PRECISION_Z;
}

static inline enum precision precision_real(enum precision precision) {
  return precision_is_double(precision) ? PRECISION_D : PRECISION_S;
}

static inline enum precision precision_in_double(enum precision precision) {
  return precision_is_complex(precision) ? PRECISION_Z : PRECISION_D;
}

static inline int64_t precision_bytes(enum precision precision) {
  return (int64_t)(precision_is_double(precision) ? 8 : 4) << precision_is_complex(precision);
}

static inline bool scalar_is(struct scalar scalar, double value) {
  return scalar.real == value && scalar.imaginary == 0;
}

struct scalar scalar_load(enum precision precision, const void *element);
void scalar_store(enum precision precision, struct scalar scalar, void *element);

#endif  // SRC_CALL_VALUES_H_
