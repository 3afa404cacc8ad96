#include "src/call/values.h"

#include <string.h>

struct scalar scalar_load(enum precision precision, const void *element) {
  union element value = {.doubles = {0, 0}};
  memcpy(&value, element, (size_t)precision_bytes(precision));
  if (precision_is_double(precision)) return (struct scalar){value.doubles[0], value.doubles[1]};
  return (struct scalar){value.singles[0], value.singles[1]};
}

void scalar_store(enum precision precision, struct scalar scalar, void *element) {
  union element value = {.doubles = {scalar.real, scalar.imaginary}};
  if (!precision_is_double(precision)) {
    value = (union element){.singles = {(float)scalar.real, (float)scalar.imaginary}};
  }
  memcpy(element, &value, (size_t)precision_bytes(precision));
}
