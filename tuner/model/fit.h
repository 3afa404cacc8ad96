// Fits a routine's costs to samples.
#ifndef TUNER_MODEL_FIT_H_
#define TUNER_MODEL_FIT_H_

#include "src/profile/profile.h"
#include "tuner/model/sample.h"

// Uses the routine's own samples and, a little, its relatives'. With too few it stays unlisted.
struct routine_costs fit_routine(int routine, const struct sample *samples, int count);

#endif  // TUNER_MODEL_FIT_H_
