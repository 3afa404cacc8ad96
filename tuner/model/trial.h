// The GPU engines' times on resident calls: measured for some, and predicted from those for any.
#ifndef TUNER_MODEL_TRIAL_H_
#define TUNER_MODEL_TRIAL_H_

#include "src/device/engine.h"

enum { TRIAL_MOST_KERNELS = 96, TRIAL_DIMENSIONS = 5 };

// The variants that may be used.
struct candidates {
  const struct device_api *api;
  const struct device *device;
  int count;
  bool verified[TRIAL_MOST_KERNELS];
};

struct trial {
  struct call call;
  float place[TRIAL_DIMENSIONS];  // Similar calls are near each other.
  double cublas_seconds;
  // For each variant: its estimate over the best IEEE one's, or 0 if it cannot run the call; and
  // its time, or 0 if it has none.
  float estimates[TRIAL_MOST_KERNELS], seconds[TRIAL_MOST_KERNELS];
};

// In bytes: that of a wide load or, where one element is as wide, of a sector of the cache.
static inline int64_t trial_good_alignment(enum precision precision) {
  return precision == PRECISION_Z ? 32 : 16;
}

// A trial of `call` with estimates, and no times yet.
void trial_start(const struct candidates *candidates, const struct call *call, struct trial *trial);

// The least time of an IEEE variant; infinite if none has one.
double trial_best_seconds(const struct candidates *candidates, const struct trial *trial);

// Gives a started trial the times that similar measured ones suggest, in units of cuBLAS's. The
// estimates tell the variants apart, and the measurements correct them and place cuBLAS among them.
void trial_predict(const struct candidates *candidates, const struct trial *measured, int count,
                   struct trial *trial);

#endif  // TUNER_MODEL_TRIAL_H_
