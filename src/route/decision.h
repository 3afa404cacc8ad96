// What the routing decision is given, and what it answers.
#ifndef SRC_ROUTE_DECISION_H_
#define SRC_ROUTE_DECISION_H_

#include "src/plan/reason.h"
#include "src/profile/choose.h"
#include "src/route/timings.h"
#include "src/settings/settings.h"

// All that the decision may know. src/runtime gathers them in a program, and `explain` invents
// them.
struct route_facts {
  const struct settings *settings;
  int thread_backend;          // The calling thread's choice, or SETTING_UNSET.
  bool is_resident;            // An operand lies in GPU memory.
  bool has_directed_rounding;  // The calling thread does not round to nearest, as a GPU does.
  int threads;
  struct sharing sharing;

  const struct profile *profile;  // NULL until it has been read; never for a resident call.
  bool profile_is_estimate;       // It changes once the GPU has started.
  bool profile_is_named_file;     // Reading it needs no identity of the node.
  bool profile_is_being_read;     // By another thread.

  bool may_have_gpu, gpu_is_ready;
  enum reason gpu_obstacle;  // Unless ready: NOT_STARTED, STARTING, or one that holds for good.
  bool routine_is_loaded;
  bool cublas_is_loaded, solver_is_loaded;  // For some routine.
  double cublas_loading_seconds;            // Once the GPU is ready.
  int calls_to_skip;  // Of this routine, after its trips to the GPU were wasted.

  double process_age;           // In seconds. Known only until the GPU is ready.
  double unidentified_seconds;  // In large calls before the profile was read.
  double missed_seconds;        // What a running GPU would have saved so far.
  double seconds_since_first_miss;
  double
      substitute_seconds;  // Of this routine's arithmetic, on variants that substituted for cuBLAS.

  struct correction correction;  // From earlier calls like this one.
  double round_trip_seconds;     // Of an empty kernel, when last timed; 0 for never.
  double round_trip_age;

  // What has been done for this call already, and is not asked for again.
  bool has_read_profile, has_waited_for_start, has_timed_round_trip;
  bool has_failed_screening;
};

static inline bool route_gpu_may_yet_run(const struct route_facts *facts) {
  return facts->gpu_is_ready || facts->gpu_obstacle == REASON_NOT_STARTED ||
         facts->gpu_obstacle == REASON_STARTING;
}

enum route_action {
  ROUTE_CPU,
  ROUTE_GPU,
  ROUTE_CPU_WHILE_STARTING,  // The GPU may take what is left of the call once it is ready.
  ROUTE_SHARED_COPY,         // On the CPU, among the plan's copying threads.
  ROUTE_NOWHERE,             // No engine can reach the operands.
  ROUTE_READ_PROFILE,        // Do that, and ask again.
  ROUTE_WAIT_FOR_START,      // Likewise.
  ROUTE_TIME_ROUND_TRIP,     // Likewise.
};

// What to set off for the sake of later calls.
enum route_background {
  BACKGROUND_NONE,
  BACKGROUND_EXPECT_ROUTINE,  // A later start is to load its code.
  BACKGROUND_START_GPU,       // With that code.
  BACKGROUND_LOAD_ROUTINE,
};

// A look at a call's data, on the CPU, which may show that it is not for the GPU.
enum screening { SCREENING_NONE, SCREENING_QUICK, SCREENING_THOROUGH };

struct route {
  enum route_action action;
  enum reason reason;
  enum screening screening;  // To do before the action. If the call fails it, ask again.
  enum route_background background;
  enum backend backend;      // As asked for.
  bool waits;                // For the GPU to start and to be free, because the user asked for it.
  bool wants_start_error;    // The user is to be told if the GPU cannot start.
  bool rules_routine_out;    // No call of this routine will go to the GPU by the profile.
  bool is_skipped;           // It counts against `calls_to_skip`.
  double missed_share;       // Of the call's time, what a running GPU would have saved.
  bool wants_gpu;            // It would go there if the process had the GPU to itself.
  struct choice choice;      // The predictions, corrected, and the plan.
  struct forecast forecast;  // To compare the call's time with.
};

#endif  // SRC_ROUTE_DECISION_H_
