#ifndef SRC_BASE_PUBLISH_H_
#define SRC_BASE_PUBLISH_H_

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

// Threads that race each build a value; the first to finish wins. Frees a losing one.
static inline bool publish(void *_Atomic *place, void *value) {
  void *none = NULL;
  if (atomic_compare_exchange_strong(place, &none, value)) return true;
  free(value);
  return false;
}

#endif  // SRC_BASE_PUBLISH_H_
