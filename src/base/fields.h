// Reads "name=value" pairs into variables, with one way of checking and of complaining.
#ifndef SRC_BASE_FIELDS_H_
#define SRC_BASE_FIELDS_H_

#include <stdbool.h>

#include "src/base/error.h"

enum field_kind {
  FIELD_INTEGER,  // int64_t, from low to high
  FIELD_BYTES,    // int64_t, from low to high, with an optional K, M or G
  FIELD_NUMBER,   // double, from low to high
  FIELD_CHOICE,   // int64_t, the position in `choices`
  FIELD_STRING,   // char[high], not empty
};

struct field {
  const char *name;
  enum field_kind kind;
  void *target;
  double low, high;
  const char *const *choices;  // NULL-terminated.
  bool optional;
  bool seen;  // Set by the functions below.
};

// Stores `value`, or says what the field takes.
bool field_read(struct field *field, const char *value, struct error *error);

// Stores one pair. An unknown or repeated name is an error.
bool fields_read_pair(struct field *fields, int count, const char *name, const char *value,
                      struct error *error);

// Checks that every field that is not optional was seen.
bool fields_check_complete(const struct field *fields, int count, struct error *error);

// Stores every pair of a blank-separated list, which it cuts in place, and checks completeness.
bool fields_read_words(struct field *fields, int count, char *words, struct error *error);

#endif  // SRC_BASE_FIELDS_H_
