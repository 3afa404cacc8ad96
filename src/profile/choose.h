// The pure look-up from a call to a plan.
#ifndef SRC_PROFILE_CHOOSE_H_
#define SRC_PROFILE_CHOOSE_H_

#include "src/profile/profile.h"

// What decided a choice.
enum basis {
  BASIS_NOT_LISTED,  // The profile has no GPU, or does not list the routine.
  BASIS_MIN_SIZE,
  BASIS_COSTS,
  BASIS_MEASURED_SHAPE,
};

// The least seconds that a call takes on the GPU's arithmetic and on its link; 0 where unknown.
struct ceilings {
  double compute, link;
};

struct choice {
  bool use_gpu;
  enum basis basis;
  bool is_borrowed;  // From a relative, with caution, since the profile is older than the routine.
  int64_t min_size;
  double cpu_seconds, gpu_seconds;  // Predicted; both 0 where the profile cannot say.
  struct ceilings least;
  double margin;
  const struct measured_shape *shape;  // For BASIS_MEASURED_SHAPE.
  struct plan plan;                    // For the GPU, whether or not it was chosen.
};

// For a process with `threads` cores at hand, of which `copy_threads` may copy.
struct choice profile_choose(const struct profile *profile, const struct call *call, int threads,
                             int copy_threads);

// What the other processes on the node leave to this one. Zeros stand for none.
struct sharing {
  int ranks_on_gpu;  // This one included.
  int copy_threads;
  bool has_mps;
};

// The profile's, or typical ones where the tuner measured none.
struct sharing_costs profile_sharing_costs(const struct gpu_facts *gpu, bool has_mps);

// Corrects a choice for the ranks that use the same GPU, and adds to its plan how many GPUs the
// call has work for and what share of it the CPU should take.
void profile_share(const struct profile *profile, const struct call *call,
                   const struct sharing *sharing, struct choice *choice);

// Whether the predicted times clear the margins.
bool choice_favours_gpu(const struct choice *choice, const struct gpu_facts *gpu);

// Whether the tuner found an in-house variant right and quick for some calls of the routine.
bool profile_vouches_for_kernels(const struct profile *profile, int routine);

// Whether a staged call is so short that cuBLAS's tens of microseconds on the host outweigh any
// loss of an in-house variant on the device, and the tuner has vouched for the variants.
bool profile_finds_launches_slow(const struct profile *profile, const struct call *call);

// The length from which so many threads gain by sharing a strided copy; 0 for never.
int64_t profile_strided_copy_length(const struct profile *profile, int threads);

// Whether any thread count lists the routine.
bool profile_lists(const struct profile *profile, int routine);

// Whether the cube root of call_volume is at least `size`.
bool call_reaches_size(const struct call *call, int64_t size);

// Whether a measurement of one call says something about the other.
bool calls_are_similar(const struct call *a, const struct call *b);

#endif  // SRC_PROFILE_CHOOSE_H_
