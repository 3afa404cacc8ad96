// Calls as people and logs write them: "dgemm m=4096 n=4096 k=256 transa=T".
#ifndef SRC_CALL_CALL_TEXT_H_
#define SRC_CALL_CALL_TEXT_H_

#include "src/base/message.h"
#include "src/base/text.h"
#include "src/call/arguments.h"

// Reads a call, without operands. Sizes that are left out equal n, or the first one given, but a
// band is 16 diagonals wide; leading dimensions default to the tightest, and increments and beta
// to 1.
bool call_parse(const char *words, struct call *call, struct error *error);

// Writes what call_parse reads, as the caller wrote it, leaving out the defaults.
void call_print(const struct call *call, struct text *text);

// Writes the call's JSON members, without braces, as the caller wrote it.
void call_print_json(const struct call *call, struct text *text);

// Whether call_parse takes a member of that name for the routine; for -1, for any.
bool call_has_field(int routine, const char *name);

// Gives each matrix its tightest leading dimension plus `padding`, and each vector an increment of
// 1.
void call_set_leading_dimensions(struct call *call, int64_t padding);

#endif  // SRC_CALL_CALL_TEXT_H_
