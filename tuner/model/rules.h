#ifndef TUNER_MODEL_RULES_H_
#define TUNER_MODEL_RULES_H_

#include "tuner/model/trial.h"

enum { RULES_MOST = 128 };

struct rule_list {
  struct rule rules[RULES_MOST];
  int count;
};

// Those for the fast variants come first in a profile.
struct fitted_rules {
  struct rule_list fast, ieee;
};

// Kernel rules for the routine of some measured trials. Where no variant clearly wins there is
// none.
void rules_fit(const struct candidates *candidates, const struct trial *measured, int count,
               struct fitted_rules *fitted);

#endif  // TUNER_MODEL_RULES_H_
