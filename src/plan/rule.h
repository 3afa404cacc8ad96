// Kernel rules: which GPU engine takes a call as it lies on the device. The first match wins.
#ifndef SRC_PLAN_RULE_H_
#define SRC_PLAN_RULE_H_

#include "src/base/message.h"
#include "src/base/text.h"
#include "src/call/call.h"

enum { RULE_ANY_ROUTINE = -1, RULE_NAME_CAPACITY = 64 };

enum rule_condition {
  RULE_MIN_M,
  RULE_MAX_M,
  RULE_MIN_N,
  RULE_MAX_N,
  RULE_MIN_K,
  RULE_MAX_K,
  RULE_ALIGNED,    // Every pointer and column starts on a multiple of this many bytes.
  RULE_UNALIGNED,  // Some pointer or column does not.
  RULE_CONDITION_COUNT
};

// Whether a call's output is also its input B. trsm's always is, and trmm's is unless it is a tile.
enum rule_output { RULE_ANY_OUTPUT, RULE_IN_PLACE, RULE_SEPARATE };

struct rule {
  int routine;
  int64_t conditions[RULE_CONDITION_COUNT];  // 0 where the rule does not ask.
  int64_t output;                            // An enum rule_output.
  char engine[RULE_NAME_CAPACITY];           // "cublas", or a kernel variant's name.
};

bool rule_is_in_place(const struct call *call);

// The largest power of two, up to `most`, that every pointer and column of a call starts on.
int64_t rule_alignment(const struct call *call, int64_t most);

bool rule_matches(const struct rule *rule, const struct call *call);

// Written as "dgemm max_k=64 aligned=16 use=cublas", with "any" for every routine.
void rule_print(const struct rule *rule, struct text *text);

// Reads that form, in place.
bool rule_parse(char *words, struct rule *rule, struct error *error);

// Reads what follows the routine's name, in place, into a zeroed rule.
bool rule_parse_terms(char *words, struct rule *rule, struct error *error);

#endif  // SRC_PLAN_RULE_H_
