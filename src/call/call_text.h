// Calls as people and logs write them: "dgemm m=4096 n=4096 k=256 transa=T".
#ifndef SRC_CALL_CALL_TEXT_H_
#define SRC_CALL_CALL_TEXT_H_

#include "src/base/message.h"
#include "src/base/text.h"
#include "src/call/call.h"

enum call_flag { FLAG_SIDE, FLAG_UPLO, FLAG_TRANSA, FLAG_TRANSB, FLAG_DIAG, FLAG_COUNT };

extern const char *const call_flag_names[FLAG_COUNT + 1];

bool call_takes_flag(const struct call *call, enum call_flag flag);

// The flag as the Fortran interface spells it.
char call_flag_letter(const struct call *call, enum call_flag flag);

// Sets a flag from its letter, in either case; 'C' means 'T' to a real routine. False if the
// letter is none of the flag's.
bool call_set_flag(struct call *call, enum call_flag flag, char letter);

// Reads a call, without operands. Sizes that are left out equal n, or the first one given;
// leading dimensions default to the tightest, and beta to 1.
bool call_parse(const char *words, struct call *call, struct error *error);

// Writes what call_parse reads, as the caller wrote it, leaving out the defaults.
void call_print(const struct call *call, struct text *text);

// Writes the call's JSON members, without braces, as the caller wrote it.
void call_print_json(const struct call *call, struct text *text);

// Gives each operand its tightest leading dimension plus `padding`.
void call_set_leading_dimensions(struct call *call, int64_t padding);

#endif  // SRC_CALL_CALL_TEXT_H_
