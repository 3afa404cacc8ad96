// The parts of `switchblas bench`.
#ifndef TOOLS_CLI_BENCH_H_
#define TOOLS_CLI_BENCH_H_

#include "src/api/switchblas.h"
#include "src/cpu/cpu.h"
#include "tuner/measure/ceilings.h"
#include "tuner/workload/workload.h"

// The installed library, loaded as a program would load it.
struct library {
  void *handle;
  any_function *routines[ROUTINE_COUNT];
  __typeof__(switchblas_set_thread_backend) *set_backend;
  __typeof__(switchblas_start_gpu) *start_gpu;
  __typeof__(switchblas_read_counters) *read_counters;
};

// Something to time.
struct contender {
  any_function *const *routines;
  const struct library *library;  // With the back end below, where it is switchblas.
  switchblas_backend backend;
};

struct timing {
  double seconds;  // The median; 0 if it did not run.
  bool right;
  bool used_gpu;  // By switchblas's counters.
};

struct result {
  struct call call;
  struct timing cpu, switchblas, forced_gpu, nvblas;
  int nvblas_tile;
  double floor_seconds;
};

struct bench {
  struct result *results;
  int count, repeats;
  bool routing;  // Compares the automatic choice with both forced ones.
  bool without_cpu;
  const struct cpu_blas *cpu;
  char gpu[128];  // Empty without one.
  struct link_rates link;
};

// Checks each contender's result on the live call, then times them in shuffled turns. A slow one
// gets fewer repeats. At most three contenders.
void bench_time(struct workload *workload, const struct contender *contenders, int count,
                int repeats, struct timing *const *timings);

// Binds a call; exits if its operands do not fit in memory.
void bench_bind(struct workload *workload, struct call call);

// Fills in NVBLAS's best right result for each call. Must come before this process uses CUDA.
void bench_nvblas(struct bench *bench);

// Prints what a call that the library declines costs over the CPU library's own.
void bench_overhead(const struct cpu_blas *cpu, const struct library *library, bool json);

// Times and prints the GPU engines on resident operands. Returns how many calls came out wrong.
int bench_resident(const struct bench *bench, bool json);

int bench_call_width(const struct bench *bench);
void bench_print_heading(const struct bench *bench);
void bench_print_row(const struct bench *bench, const struct result *result);
void bench_print_routing(const struct bench *bench);
void bench_print_json(const struct bench *bench);

// Whether switchblas's or the CPU library's result was wrong.
bool result_is_wrong(const struct result *result);

#endif  // TOOLS_CLI_BENCH_H_
