// What the tuner measured on one type of node. docs/profiles.md describes the file.
#ifndef SRC_PROFILE_PROFILE_H_
#define SRC_PROFILE_PROFILE_H_

#include "src/base/message.h"
#include "src/plan/plan.h"
#include "src/profile/cost.h"
#include "src/profile/skipped.h"

enum {
  PROFILE_FORMAT = 4,
  PROFILE_MAX_SECTIONS = 12,
  PROFILE_MAX_SHAPES = 128,
  PROFILE_MAX_RULES = 1024,
  PROFILE_MAX_THREADS = 4096,
  PROFILE_MAX_BYTES = 4 << 20,
};

#define PROFILE_SIGNATURE "switchblas-profile"
#define PROFILE_SUFFIX ".profile"
#define PROFILE_STRIDED_COPY \
  "strided_copy"  // Its line has a routine's form, so it needs no format.

// Nodes with the same identity share a profile. Host names and software versions are no part of it.
struct identity {
  char processor[128];
  int64_t cores, numa_nodes;
  char gpu[128];
  char cpu_library[64], cpu_kernel[32];
};

struct routine_costs {
  bool listed;       // A routine that is not stays on the CPU.
  bool has_costs;    // Without them, min_size alone decides.
  int64_t min_size;  // The GPU is considered from this cube root of call_volume upward.
  struct cost cpu, gpu;
};

// Measurements for a process with this many threads.
struct thread_costs {
  int threads;
  struct staging staging;
  int64_t strided_copy_length;  // From which the threads gain by sharing one; 0 for never.
  struct routine_costs routines[ROUTINE_COUNT];
};

// One of an application's own calls, measured directly. It corrects the costs of similar calls.
struct measured_shape {
  struct call call;
  int64_t threads;
  double cpu_microseconds, gpu_microseconds;
};

// What processes that share a GPU cost each other; 0 if unknown.
struct sharing_costs {
  double start_seconds;      // That each further process adds when all start and end at once.
  double turn_microseconds;  // That the GPU spends on even the smallest call of one of them.
};

struct gpu_facts {
  double start_seconds;  // To start and later end CUDA.
  // The GPU takes a call when its time * margin + margin_microseconds is under the CPU's.
  double margin, margin_microseconds;
  // Ceilings, a second, that no prediction exceeds; 0 if unknown.
  double up_gigabytes, down_gigabytes, gemm_gigaflops[PRECISION_COUNT];
  struct sharing_costs shared, shared_by_mps;
  char software[128];  // For people.
};

// Large: keep it off the stack.
struct profile {
  struct identity identity;
  bool has_gpu;  // If not, every call stays on the CPU.
  struct gpu_facts gpu;
  int section_count, shape_count, rule_count;
  struct thread_costs thread_costs[PROFILE_MAX_SECTIONS];  // By rising thread count.
  struct measured_shape shapes[PROFILE_MAX_SHAPES];
  struct rule rules[PROFILE_MAX_RULES];
  struct skipped_routines skipped;  // Set by reading. Their lines are not written again.
};

// Reads `length` bytes of terminated text, which it cuts in place. The error starts with the line.
bool profile_parse(char *text, size_t length, struct profile *profile, struct error *error);

// The error starts with the path.
bool profile_read(const char *path, struct profile *profile, struct error *error);

// Reads only the identity, from the file's first few kilobytes. False if they do not hold all of
// it.
bool profile_read_identity(const char *path, struct profile *profile);

void profile_print(const struct profile *profile, struct text *text);

// Replaces the file in one step, and makes its folder if need be.
bool profile_write(const char *path, const struct profile *profile, struct error *error);

// A cautious guess for a node that nobody measured, from its GPU's nominal operations a second.
void profile_estimate(double single_flops, double double_flops, struct profile *profile);

#endif  // SRC_PROFILE_PROFILE_H_
