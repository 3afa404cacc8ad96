// The lines of a text file as people save it: with a byte-order mark, or any kind of line end.
#ifndef SRC_BASE_LINES_H_
#define SRC_BASE_LINES_H_

#include <stddef.h>

#include "src/base/error.h"

// Cuts `length` bytes of terminated text in place, and visits each line until a visit fails. The
// error then starts with the line's number. Returns the number of lines, or -1.
int lines_visit(char *text, size_t length, bool (*visit)(void *context, char *line), void *context,
                struct error *error);

#endif  // SRC_BASE_LINES_H_
