// The ways that libraries spell the BLAS's names. Each spelling has its own CPU library.
#ifndef SRC_CALL_SPELLING_H_
#define SRC_CALL_SPELLING_H_

#include <stdbool.h>

enum spelling {
  SPELLING_PLAIN,     // dgemm_
  SPELLING_64,        // dgemm_64_, as in Julia and NumPy 1.26
  SPELLING_SCIPY,     // scipy_dgemm_, as in SciPy's wheels
  SPELLING_SCIPY_64,  // scipy_dgemm_64_, as in those of NumPy 2
  SPELLING_COUNT
};

struct spelt {
  char name[64];
};

// `plain` is a name such as "dgemm_", "cblas_dgemm" or "openblas_get_config".
struct spelt spelling_apply(enum spelling spelling, const char *plain);

static inline bool spelling_is_wide(enum spelling spelling) {
  return spelling == SPELLING_64 || spelling == SPELLING_SCIPY_64;
}

#endif  // SRC_CALL_SPELLING_H_
