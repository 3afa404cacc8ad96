// Turns timings of the GPU engines into kernel rules, by growing a decision tree on the sizes, the
// alignment and whether the call is in place.
#ifndef TUNER_TREE_H_
#define TUNER_TREE_H_

#include "src/plan/rule.h"

enum { TRIAL_MOST_KERNELS = 96 };

// A variant must be this much quicker than the fallback to count as a gain.
#define TREE_MARGIN 1.04

// One resident call.
struct trial {
  struct call call;
  double fallback_seconds;            // If no rule takes it.
  float seconds[TRIAL_MOST_KERNELS];  // For each variant; 0 if it cannot run the call or may not.
};

// Adds at most `room` rules for trials of one routine, which it reorders, and returns how many.
// Where no variant clearly beats the fallback there is no rule.
int tree_fit(struct trial *trials, int count, const char *const *kernels, struct rule *rules,
             int room);

#endif  // TUNER_TREE_H_
