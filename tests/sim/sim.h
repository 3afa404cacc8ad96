// The simulated device's parts. It is evidence for host logic only, never for a kernel or a speed.
#ifndef TESTS_SIM_SIM_H_
#define TESTS_SIM_SIM_H_

#include <pthread.h>

#include "src/cpu/cpu.h"
#include "src/device/device.h"
#include "tests/sim/control.h"

struct allocation {
  struct allocation *next;
  enum memory_kind kind;
  char *data;
  size_t bytes;
};

enum work_kind { WORK_COPY, WORK_COMPUTE, WORK_PRIMITIVE, WORK_EVENT };

struct work {
  struct work *next;
  enum work_kind kind;
  bool fails;
  bool is_step_of_lapack;  // Of a compute.
  struct copy copy;
  struct call call;
  struct step step;
  int event;
};

struct device {
  struct cpu_blas cpu;
  struct allocation *allocations;
  struct work *first[DEVICE_STREAMS], *last[DEVICE_STREAMS];
  bool event_pending[DEVICE_EVENTS];
  uint64_t random;
  bool failing, lost;
  bool is_adopted;
  bool runs_lapack;  // By the name of the latest range.
};

// Ends the test: the library broke a rule of the device interface.
void sim_require(bool condition, const char *rule);

// memory.c. Fresh memory is all NaN. sim_allocate returns NULL when the device is full.
void *sim_allocate(struct device *device, enum memory_kind kind, size_t bytes);
void sim_release(struct device *device, enum memory_kind kind, void *memory);
bool sim_holds(const struct device *device, enum memory_kind kind, const void *start, size_t bytes);

// program.c. Where the simulator reaches the program's own memory; elsewhere, `address` itself.
struct location sim_locate(const void *address);
void *sim_reach(const void *address);
void sim_run_program(void);

// primitives.c
void sim_run_primitive(const struct device *device, const struct step *step);
// Counts a solver's step, or a call of the BLAS within LAPACK, and makes it wrong if the test asks.
void sim_end_solver_step(const struct view *output);

// queue.c. Work waits until the host asks for a result, then runs in a random legal order.
void sim_enqueue(struct device *device, int stream, struct work work);
bool sim_run_one(struct device *device);  // False if nothing is queued.
uint64_t sim_random(struct device *device);

#endif  // TESTS_SIM_SIM_H_
