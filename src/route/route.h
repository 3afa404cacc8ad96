// Where a call should run, from the settings and the profile alone. The order of precedence is
// that of the two functions here; whether the GPU is ready is dispatch.c's concern.
#ifndef SRC_ROUTE_ROUTE_H_
#define SRC_ROUTE_ROUTE_H_

#include "src/plan/reason.h"
#include "src/profile/choose.h"
#include "src/settings/settings.h"

// No GPU repays its round trip below this many real operations.
#define ROUTE_FLOOR_FLOPS 4000000

// What the other ranks on the node leave to this one. Zeros stand for none.
struct sharing {
  int ranks_on_gpu;  // This one included.
  int copy_threads;
};

struct route {
  bool use_gpu;
  bool waits;  // For the GPU to start and to be free, because the user asked for it.
  enum reason reason;
  enum backend backend;    // As asked for.
  bool is_resident;        // Like the next, for the caller to set.
  struct sharing sharing;  // For the caller to set before route_by_profile.
  struct choice choice;    // Set by route_by_profile.
};

// The call_volume at that floor.
uint64_t route_floor(int routine);

// MIN_SIZE for the routine, or SETTING_UNSET. The general one is not for levels 1 and 2.
int64_t route_min_size(const struct settings *settings, int routine);

// The call_volume below which the settings send every call of this routine to the CPU.
uint64_t route_gate(const struct settings *settings, int routine);

// False where the settings keep all calls off the GPU, or make some wait for it. Those start it on
// their own thread: a constructor could not wait for another, which needs the loader's lock.
bool route_may_start_in_background(const struct settings *settings);

// `thread_backend` is the calling thread's choice, or SETTING_UNSET. Where the result's reason is
// REASON_PROFILE, or it uses the GPU, route_by_profile must follow.
struct route route_by_settings(const struct settings *settings, int thread_backend,
                               const struct call *call);

// Decides what the settings left open, and makes the plan for `threads` cores.
void route_by_profile(const struct settings *settings, const struct profile *profile,
                      const struct call *call, int threads, struct route *route);

#endif  // SRC_ROUTE_ROUTE_H_
