// What a process has measured of one kind of call, and the correction that follows from it. It is
// pure: the caller brings the times.
#ifndef SRC_ROUTE_TIMINGS_H_
#define SRC_ROUTE_TIMINGS_H_

#include "src/call/call.h"

enum processor { ON_CPU, ON_GPU, PROCESSOR_COUNT };

// Calls of one routine are of a kind if they have the same size class.
enum { TIMINGS_SIZE_CLASSES = 6, TIMINGS_WINDOW = 16 };
int timings_size_class(const struct call *call);

// What the decision expected of a call.
struct forecast {
  double predicted[PROCESSOR_COUNT], corrected[PROCESSOR_COUNT];  // Seconds; 0 for no forecast.
  enum processor favoured;                                        // By the profile.
  bool is_disputed;  // The corrected times favour the other one.
  bool gpu_is_ready, gpu_has_freed;
  double delay_seconds;  // Of a round trip, by other users of the GPU.
};

// All zeros for calls that were never timed.
struct correction {
  double slowdown[PROCESSOR_COUNT];  // Measured over predicted time; 0 if not known yet.
  // A disputed call still goes where the profile says if its expected loss and this debt are within
  // TIMINGS_TRIAL_SECONDS.
  double debt_seconds[PROCESSOR_COUNT];
  double delay_seconds;  // The longest, since these calls left the GPU.
};
#define TIMINGS_TRIAL_SECONDS 0.01

// Starts as zeros.
struct timings {
  struct record {
    float slowdowns[TIMINGS_WINDOW];
    int count, next;
    double lost_seconds;  // Here, against the other processor, less what has been earned back.
    double idle_seconds;  // Of the calls that these samples have kept away since.
    bool is_avoided;
  } records[PROCESSOR_COUNT];
  double delay_seconds;
};

// Adds a call that ran wholly on one processor.
void timings_note(struct timings *timings, const struct forecast *forecast, enum processor ran_on,
                  double seconds);

struct correction timings_correction(const struct timings *timings);

#endif  // SRC_ROUTE_TIMINGS_H_
