// Takes a call from an entry point to an engine.
#ifndef SRC_DISPATCH_DISPATCH_H_
#define SRC_DISPATCH_DISPATCH_H_

#include "src/cpu/cpu.h"
#include "src/dispatch/log.h"

// What an entry point reads to forward a call at once. Writers are atomic, but readers use plain
// loads: around an atomic one, GCC reloads and stores all of a tail call's stack arguments.
struct gates {
  uint64_t below[ROUTINE_COUNT];  // The m n k under which it does. 0 until the first call.
  int forcing_threads;            // Threads that have forced the GPU; if any, no gate holds.
};
extern __attribute__((visibility("hidden"))) volatile struct gates dispatch_gates;

static inline bool dispatch_declines_at_once(int routine, uint64_t m, uint64_t n, uint64_t k) {
  bool below = m * n * k < dispatch_gates.below[routine];
  bool unforced = dispatch_gates.forcing_threads == 0;
  return below & unforced;  // Without a branch; see door_select.
}

// Does what the process's first BLAS call sets off. Returns the CPU library, or NULL.
const struct cpu_blas *dispatch_prepare(void);

// A call between dispatch_begin and dispatch_end.
struct dispatch {
  struct call call;
  struct outcome outcome;
  double began;
  double missed_share;  // Of the call's time, what a running GPU would have saved.
};

enum dispatch_result {
  DISPATCH_DONE,
  DISPATCH_FORWARD,         // Pass the original arguments to the CPU library, and nothing more.
  DISPATCH_FORWARD_AND_END  // Do that, then call dispatch_end.
};

// Decides the valid `dispatch->call` and, unless it is for the CPU as it stands, runs it.
enum dispatch_result dispatch_begin(struct dispatch *dispatch);
void dispatch_end(struct dispatch *dispatch);

// Sets this thread's back end, or SETTING_UNSET, and returns the previous one.
int dispatch_set_thread_backend(int backend);

// Starts the GPU and waits for it.
bool dispatch_start_gpu(void);

#endif  // SRC_DISPATCH_DISPATCH_H_
