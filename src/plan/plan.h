// A decision as a value: the engine, and how data reaches it.
#ifndef SRC_PLAN_PLAN_H_
#define SRC_PLAN_PLAN_H_

#include "src/base/arithmetic.h"
#include "src/base/message.h"
#include "src/base/text.h"
#include "src/plan/backend.h"
#include "src/plan/rule.h"

enum { MOST_GPUS = 16 };

// A cap on device memory for operands: bytes, or a fraction of the device's. Both 0: the default.
struct memory_cap {
  int64_t bytes;
  double fraction;
};

enum { STAGING_MAX_THREADS = 32, STAGING_MAX_DEPTH = 64 };
#define STAGING_MIN_SLOT (64 * KIB)
#define STAGING_MAX_RING (128 * MIB)  // For each direction.

// How host operands travel through the two pinned rings.
struct staging {
  int threads;         // Copying threads, the caller among them.
  int depth;           // Slots in each ring.
  int64_t slot_bytes;  // The largest single transfer.
  int64_t tile;        // The largest edge of a square tile, in elements.
  bool streaming;      // Fill slots with stores that bypass the cache.
};

struct plan {
  enum backend backend;  // BACKEND_GPU lets `rules` pick an engine for each tile.
  const char *kernel;    // A variant to use wherever it can run, or NULL.
  bool fast_math;        // Variants that give up IEEE arithmetic may run.
  const struct rule *rules;
  int rule_count;
  struct staging staging;
  int64_t forced_tile;  // An edge for every tile, or 0.
  // The CPU is better if scarce GPU memory slows the call by more than this factor; 0 for never.
  double slowdown_limit;
  int gpus;                     // The most to spread the call over; 0 counts as 1.
  double cpu_share;             // Of the work, for the CPU to do meanwhile.
  bool cpu_lacks_solvers;       // So it could not resume a call of LAPACK.
  bool waits_for_launches;      // So a variant runs even where the rules name cuBLAS.
  bool awaits_cublas;           // Likewise, because it has yet to be loaded for this routine.
  bool has_one_compute_stream;  // Each takes device memory.
};

// For a rank of one thread. A node may have a hundred, and none can keep the GPU busy by itself.
void plan_save_memory(struct plan *plan);

// Sound on any machine, for `threads` usable cores.
struct staging staging_default(int threads);

// Written as "copy_threads=16 slot=2M depth=16 tile=2048 stores=cached".
void staging_print(const struct staging *staging, struct text *text);

// Reads that form, in place. Every field must be there, once.
bool staging_parse(char *words, struct staging *staging, struct error *error);

#endif  // SRC_PLAN_PLAN_H_
