// How a test steers and observes the simulated device: in its own process through
// switchblas_device_control(), and in a child through the environment variables named below.
#ifndef TESTS_SIM_CONTROL_H_
#define TESTS_SIM_CONTROL_H_

#include <stddef.h>
#include <stdint.h>

enum sim_failure {
  SIM_REFUSES = 0,      // The submission itself fails.
  SIM_FAILS_LATER = 1,  // It is accepted and leaves NaN, and every wait fails until a drain.
  SIM_FOR_GOOD = 2,     // Added to either: the device is lost.
};

// Each leaves every vector an eigenvector.
enum { SIM_GEEV_STRETCHES_VECTORS = 1, SIM_GEEV_REPEATS_A_PAIR, SIM_GEEV_REVERSES_CONJUGATES };

struct sim_control {
  // Set by the test.
  int64_t devices;              // SIM_DEVICES; 1
  int64_t memory_bytes;         // SIM_MEMORY; 1 GiB
  int64_t seed;                 // SIM_SEED; picks the order in which queued work runs
  int64_t fail_at;              // SIM_FAIL_AT; the operation that fails, from 1; 0 for none
  int64_t failure;              // SIM_FAILURE; a sum of sim_failure values
  int64_t start_milliseconds;   // SIM_START_MS; how long opening takes
  int64_t cublas_milliseconds;  // SIM_CUBLAS_MS; how long loading cuBLAS takes
  int64_t delay_microseconds;   // SIM_DELAY_US; how much longer every compute and primitive takes
  int64_t has_mps;              // SIM_MPS
  int64_t single_to_double;     // SIM_SINGLE_TO_DOUBLE; the reported ratio of speeds; 2
  int64_t exclusive;            // SIM_EXCLUSIVE; the devices admit one user each
  int64_t node;                 // SIM_NODE; processes with the same number share the devices
  int64_t corrupt_copy_bytes;   // SIM_CORRUPT_BYTES; a download of at least this size is wrong
  int64_t lacks_solver;         // SIM_NO_SOLVER
  int64_t wrong_step;  // SIM_WRONG_STEP; every solver primitive, and every call of the BLAS that is
                       // a step of LAPACK, leaves a wrong result and reports success
  int64_t wrong_at;    // The one that does so alone, from 1; 0 for none.
  int64_t wrong_bits;  // SIM_WRONG_BITS; the leading bits that are still right in such a result
  int64_t false_info;  // If not 0, what every solver primitive reports.
  int64_t false_info_at;     // The one solver step that reports it, counted from 1. 0 is each.
  int64_t disorders_values;  // The eigensolver and the polar SVD leave their results out of order.
  // The polar SVD's null values, in rounding errors of the largest. 0 is as large as cuSOLVER's.
  int64_t null_roundings;
  int64_t geev_fault;
  int64_t starved_from;  // SIM_STARVED_FROM; the first compute or primitive to lack memory, from 1
  int64_t starved;       // SIM_STARVED; how many in a row do
  int64_t signal_at;  // SIM_SIGNAL_AT; the call that raises SIGUSR1, from 1 once that has a handler
  int64_t mig_slices;  // SIM_MIG_SLICES; if not 0, device i is a MIG instance of so many plus i

  // Set by the device.
  int64_t operations;  // Allocations, copies, computes and events submitted.
  int64_t allocations;
  int64_t computes;  // And primitives.
  int64_t device_bytes, pinned_bytes, peak_device_bytes, peak_pinned_bytes;
  int64_t uploaded_bytes, downloaded_bytes;
  int64_t kernel_computes, solver_steps, polar_decompositions;
  int64_t pinning_cpus;  // A bit for each CPU that the latest thread to pin memory could run on.
};

__attribute__((visibility("default"))) struct sim_control *switchblas_device_control(void);

// What a program does with the device itself. The CPU cannot reach its device memory.
struct sim_program {
  void *(*allocate)(int residence, int device, size_t bytes);  // An enum residence.
  void (*release)(void *memory);
  // On the default stream: it happens only once something follows it there, or waits for it.
  void (*copy_later)(void *to, const void *from, size_t bytes);
  void (*wait)(void);
};

__attribute__((visibility("default"))) const struct sim_program *switchblas_device_program(void);

#endif  // TESTS_SIM_CONTROL_H_
