// The interface between the library and a device plugin. A plugin has no policy and never prints.
//
// Streams run in order and independently of each other. The host orders work across streams by
// waiting for an event before it submits what depends on it. Several threads may call at once,
// but only one at a time for any one stream or event.
#ifndef SRC_DEVICE_DEVICE_H_
#define SRC_DEVICE_DEVICE_H_

#include <stddef.h>

#include "src/base/text.h"
#include "src/call/step.h"

enum {
  DEVICE_API_VERSION = 6,
  DEVICE_UPLOAD_STREAM = 0,
  DEVICE_DOWNLOAD_STREAM = 1,
  DEVICE_FIRST_COMPUTE_STREAM = 2,
  DEVICE_COMPUTE_STREAMS = 4,
  DEVICE_STREAMS = DEVICE_FIRST_COMPUTE_STREAM + DEVICE_COMPUTE_STREAMS,
  DEVICE_EVENTS = 192,
  DEVICE_CUBLAS = -1,  // In place of a kernel's number.
};

enum device_status {
  DEVICE_OK,
  DEVICE_PENDING,
  DEVICE_NO_MEMORY,
  DEVICE_FAILED,
  DEVICE_DECLINED,  // It cannot run that primitive. Nothing is wrong with the device.
};
enum memory_kind { MEMORY_DEVICE, MEMORY_PINNED };

struct device_properties {
  char name[128];
  char software[128];         // The driver's version, and cuBLAS's after `load_cublas`.
  char without_kernels[128];  // Why no in-house variant can run; empty if they can.
  int64_t memory_bytes;
  double single_flops, double_flops;  // A second, at the nominal clock, without tensor cores.
  double cublas_loading_seconds;      // Roughly, with a first routine's code.
  bool has_mps;                       // Processes share it through the Multi-Process Service.
};

struct device_address {
  char bus[32];       // As "0000:3b:00.0".
  char identity[48];  // The same in every process on the node.
  bool is_exclusive;  // Opening it would shut every other user out.
};

// Where a pointer of the program's lies. For pageable memory, nothing else is set.
struct location {
  enum residence residence;
  int index;          // Of the GPU.
  void *context;      // The program's, which owns the memory.
  uint64_t identity;  // Of that context. A reset changes it.
  const char *end;    // Of the allocation.
};

// `runs` of `bytes` each, which lie a pitch apart. The pitches are at most DEVICE_MOST_PITCH.
struct copy {
  void *to;
  const void *from;
  size_t bytes;
  size_t runs, to_pitch, from_pitch;  // Unused if `runs` is at most 1.
};
#define DEVICE_MOST_PITCH INT32_MAX

struct device;

// Copies a few words of 4 bytes between any host memory and device memory, in the order of a
// compute stream, and returns when they have arrived.
typedef enum device_status device_exchange(struct device *device, int stream, bool upward, void *to,
                                           const void *from, size_t bytes);

struct device_api {
  int version;

  // The in-house kernel variants, NULL-terminated. A fast one gives up IEEE arithmetic.
  const char *const *kernels;
  void (*describe)(int kernel, struct text *words);
  bool (*is_fast)(int kernel);

  // Whether a variant can run a resident call and, if so, a rough time in any unit. Neither needs
  // `enter`; without a device they answer for a typical one.
  bool (*can_run)(const struct device *device, int kernel, const struct call *call);
  double (*estimate)(const struct device *device, int kernel, const struct call *call);

  // Why this thread's latest operation failed, in words.
  const char *(*last_error)(void);

  // Whether the libraries that it loads later are there. Loads none.
  enum device_status (*find_libraries)(void);

  // What time_round_trip would give on the least busy device, judged without starting the driver;
  // 0 if that is idle, or nothing is known. One thread at a time may ask.
  double (*estimate_round_trip)(void);

  // The visible devices, by index, without opening any.
  enum device_status (*list)(struct device_address *addresses, int most, int *count);

  enum device_status (*open)(int index, struct device **device, struct device_properties *found);
  void (*close)(struct device *device);

  // NULL where the CUDA driver knows the program's memory.
  struct location (*locate)(const void *pointer);

  // Opens a device inside the program's own context. Its compute streams are all the program's
  // default one. It is never closed, and must not be used after that context has gone.
  enum device_status (*adopt)(const struct location *location, struct device **device,
                              struct device_properties *found);

  // A thread brackets everything below with these, which leaves its own CUDA state as it was,
  // and any graph that the program is capturing.
  enum device_status (*enter)(struct device *device);
  void (*leave)(struct device *device);

  // Does now what the first call on cuBLAS would do, which takes the loader.
  enum device_status (*load_cublas)(struct device *device, struct device_properties *found);

  // How long a kernel that does nothing takes to come back, or `most_seconds` if it takes longer.
  // Nothing else may be in flight.
  enum device_status (*time_round_trip)(struct device *device, double most_seconds,
                                        double *seconds);

  enum device_status (*free_memory)(struct device *device, int64_t *bytes);
  enum device_status (*allocate)(struct device *device, enum memory_kind kind, size_t bytes,
                                 void **memory);
  void (*release)(struct device *device, enum memory_kind kind, void *memory);

  // Frees what computing took for itself. Nothing may be in flight.
  void (*trim)(struct device *device);

  // Queues a copy between pinned and device memory; the stream gives the direction.
  enum device_status (*copy)(struct device *device, int stream, struct copy copy);

  // Queues a call of the BLAS on device memory that does not conjugate its vectors, and is not
  // trivial unless call_as_scaling made it. With beta = 0, C is not read. A function's result is
  // there once the call has succeeded.
  enum device_status (*compute)(struct device *device, int stream, const struct call *call,
                                int kernel);

  // Queues a primitive of LAPACK, bound to device memory. It may have ended on return.
  enum device_status (*run_primitive)(struct device *device, int stream, const struct step *step);

  // For one before STEP_SOLVER_END, whose pointers it does not use. The first use loads the solver.
  enum device_status (*workspace_bytes)(struct device *device, const struct step *step,
                                        int64_t *bytes);

  // The second does not wait for the copies in the upload and download streams.
  device_exchange *exchange, *exchange_past_copies;

  // Opens and closes a range in a profiler's timeline, on this thread. Neither needs `enter`.
  void (*begin_range)(const char *name);
  void (*end_range)(void);

  // `query` returns DEVICE_OK once all that preceded the event in its stream has succeeded.
  enum device_status (*record)(struct device *device, int stream, int event);
  enum device_status (*query)(struct device *device, int event);

  // Returns when all in one stream has ended.
  enum device_status (*finish)(struct device *device, int stream);

  // Returns when nothing is in flight. DEVICE_FAILED means that the device is lost.
  enum device_status (*drain)(struct device *device);
};

// The one symbol that a plugin exports.
__attribute__((visibility("default"))) const struct device_api *switchblas_device_api(void);

#endif  // SRC_DEVICE_DEVICE_H_
