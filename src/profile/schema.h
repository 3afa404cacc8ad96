// The named values of a profile's first two sections, listed once for reading and writing.
#ifndef SRC_PROFILE_SCHEMA_H_
#define SRC_PROFILE_SCHEMA_H_

#include "src/base/fields.h"
#include "src/profile/profile.h"

struct schema {
  struct field machine[6], gpu[14];
};

// The fields point into `profile`.
struct schema schema_of(struct profile *profile);

#endif  // SRC_PROFILE_SCHEMA_H_
