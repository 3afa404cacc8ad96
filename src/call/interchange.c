#include "src/call/interchange.h"

#include <string.h>

static inline __attribute__((always_inline)) void interchange_elements_of(size_t bytes,
                                                                          const struct view *matrix,
                                                                          const struct view *pivots,
                                                                          bool undoes) {
  const int64_t *others = view_integers(pivots);
  const int64_t first = pivots->row;
  const int64_t count = pivots->rows;
  for (int64_t j = 0; j < matrix->columns; j++) {
    char *column = view_address(matrix, 0, j);
    const char *next = j + 1 < matrix->columns ? view_address(matrix, 0, j + 1) : column;
    for (int64_t turn = 0; turn < count; turn++) {
      int64_t i = undoes ? count - 1 - turn : turn;
      size_t own = (size_t)(first + i) * bytes;
      size_t other = (size_t)(others[i] - 1) * bytes;
      union element held;
      __builtin_prefetch(next + other, 1);  // The processor cannot foresee these rows.
      memcpy(&held, column + own, bytes);
      memmove(column + own, column + other, bytes);
      memcpy(column + other, &held, bytes);
    }
  }
}

void interchange_rows(const struct view *matrix, const struct view *pivots, bool undoes) {
  int64_t bytes = matrix->rows ? precision_bytes(matrix->precision) : 0;
  if (bytes == 4) interchange_elements_of(4, matrix, pivots, undoes);
  if (bytes == 8) interchange_elements_of(8, matrix, pivots, undoes);
  if (bytes == 16) interchange_elements_of(16, matrix, pivots, undoes);
}
