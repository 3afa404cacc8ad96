// The device interface of the simulator: checks each request, and injects the planned failure.
#include <dlfcn.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "src/base/arithmetic.h"
#include "src/base/clock.h"
#include "src/base/loader_lock.h"
#include "src/base/text.h"
#include "src/call/arguments.h"
#include "src/cpu/step.h"
#include "tests/sim/sim.h"

static struct sim_control control = {.devices = 1, .memory_bytes = GIB, .single_to_double = 2};
static _Thread_local const char *failure_words = "";
static _Thread_local int entered;
static pthread_mutex_t big_lock = PTHREAD_MUTEX_INITIALIZER;  // The devices share `control`.

struct sim_control *switchblas_device_control(void) {
  return &control;
}

__attribute__((constructor)) static void read_environment(void) {
  const struct {
    const char *name;
    int64_t *value;
  } variables[] = {{"SIM_DEVICES", &control.devices},
                   {"SIM_MEMORY", &control.memory_bytes},
                   {"SIM_EXCLUSIVE", &control.exclusive},
                   {"SIM_NODE", &control.node},
                   {"SIM_NO_SOLVER", &control.lacks_solver},
                   {"SIM_WRONG_STEP", &control.wrong_step},
                   {"SIM_WRONG_BITS", &control.wrong_bits},
                   {"SIM_SEED", &control.seed},
                   {"SIM_FAIL_AT", &control.fail_at},
                   {"SIM_FAILURE", &control.failure},
                   {"SIM_STARVED_FROM", &control.starved_from},
                   {"SIM_STARVED", &control.starved},
                   {"SIM_SIGNAL_AT", &control.signal_at},
                   {"SIM_MIG_SLICES", &control.mig_slices},
                   {"SIM_DELAY_US", &control.delay_microseconds},
                   {"SIM_CUBLAS_MS", &control.cublas_milliseconds},
                   {"SIM_MPS", &control.has_mps},
                   {"SIM_START_MS", &control.start_milliseconds},
                   {"SIM_SINGLE_TO_DOUBLE", &control.single_to_double},
                   {"SIM_CORRUPT_BYTES", &control.corrupt_copy_bytes}};
  for (int i = 0; i < COUNT_OF(variables); i++) {
    const char *value = getenv(variables[i].name);
    if (value) sim_require(text_to_bytes(value, variables[i].value), "SIM_ variables are numbers");
  }
}

void sim_require(bool condition, const char *rule) {
  if (condition) return;
  fprintf(stderr, "simulated device: broken rule: %s\n", rule);
  abort();
}

static const char *last_error(void) { return failure_words; }

static enum device_status fail(enum device_status status, const char *words) {
  failure_words = words;
  return status;
}

static void lock(void) {
  sim_require(entered > 0, "a thread enters the device first");
  pthread_mutex_lock(&big_lock);
}

static enum device_status unlock(enum device_status status) {
  pthread_mutex_unlock(&big_lock);
  return status;
}

// Counts an operation. Sets `*fails_later` where it is to be accepted and then go wrong.
static enum device_status admit(struct device *device, bool *fails_later) {
  if (device->lost) return fail(DEVICE_FAILED, "simulated loss of the device");
  if (++control.operations != control.fail_at) return DEVICE_OK;
  if (fails_later && (control.failure & SIM_FAILS_LATER)) {
    *fails_later = true;
    return DEVICE_OK;
  }
  device->lost = control.failure & SIM_FOR_GOOD;
  return fail(DEVICE_FAILED, "simulated failure");
}

static bool is_starved(enum work_kind kind) {
  if (kind != WORK_COMPUTE && kind != WORK_PRIMITIVE) return false;
  int64_t since = ++control.computes - control.starved_from;
  return since >= 0 && since < control.starved;
}

// Unlocks the device.
static enum device_status submit(struct device *device, int stream, struct work work) {
  if (is_starved(work.kind)) return unlock(fail(DEVICE_NO_MEMORY, "no memory for a computation"));
  if (device->is_adopted && stream >= DEVICE_FIRST_COMPUTE_STREAM)
    stream = DEVICE_FIRST_COMPUTE_STREAM;
  enum device_status status = admit(device, &work.fails);
  if (status == DEVICE_OK) {
    if (work.kind == WORK_EVENT) device->event_pending[work.event] = true;
    sim_enqueue(device, stream, work);
  }
  return unlock(status);
}

// Device i is on bus 0x10 * (i + 1).
static enum device_status list(struct device_address *addresses, int most, int *count) {
  // A process's number would not do: tests that run side by side have name spaces of their own.
  static int64_t own_node;
  if (!own_node) own_node = (int64_t)(1e9 * clock_seconds());
  int64_t node = control.node ? control.node : own_node;
  *count = (int)min64(control.devices, most);
  for (int i = 0; i < *count; i++) {
    addresses[i].is_exclusive = control.exclusive;
    text_format(addresses[i].bus, sizeof addresses[i].bus, "0000:%02X:00.0", 0x10 * (i + 1));
    text_format(addresses[i].identity, sizeof addresses[i].identity, "simulated-%" PRId64 "-%d",
                node, i);
  }
  return DEVICE_OK;
}

static enum device_status open_device(int index, struct device **opened,
                                      struct device_properties *found) {
  usleep((useconds_t)control.start_milliseconds * 1000);
  if (index >= control.devices) return fail(DEVICE_FAILED, "no such simulated device");
  struct device *device = calloc(1, sizeof *device);
  if (!device) abort();
  struct error error;
  sim_require(cpu_blas_open("libopenblas.so.0", SPELLING_PLAIN, &device->cpu, &error),
              "OpenBLAS is installed");
  device->random = (uint64_t)control.seed;
  *found = (struct device_properties){
      .name = "simulated device",
      .software = "none",
      .memory_bytes = control.memory_bytes,
      .single_flops = 2e13,
      .double_flops = 2e13 / (double)control.single_to_double,
      .cublas_loading_seconds = 1e-3 * (double)control.cublas_milliseconds,
      .has_mps = control.has_mps};
  if (control.mig_slices)
    text_format(found->name, sizeof found->name, "simulated device MIG %dg",
                (int)control.mig_slices + index);
  *opened = device;
  return DEVICE_OK;
}

static enum device_status adopt(const struct location *location, struct device **opened,
                                struct device_properties *found) {
  enum device_status status = open_device(location->index, opened, found);
  if (status == DEVICE_OK) (*opened)->is_adopted = true;
  return status;
}

static void close_device(struct device *device) {
  sim_require(!sim_run_one(device), "nothing is in flight at the end");
  sim_require(!device->allocations, "all memory is released at the end");
  free(device);
}

static _Thread_local struct device *entered_last;

// Goes as deep into the stack as CUDA does, from the top, so that it cannot skip a guard page.
__attribute__((noinline)) static void use_stack(void) {
  volatile char deep[160 * KIB];
  for (int64_t at = sizeof deep - 1; at >= 0; at -= 4 * KIB) deep[at] = 0;
}

static enum device_status enter(struct device *device) {
  use_stack();
  entered_last = device;
  entered++;
  return DEVICE_OK;
}

static void leave(struct device *device) {
  (void)device;
  sim_require(entered-- > 0, "a thread leaves only what it entered");
}

static enum device_status find_libraries(void) { return DEVICE_OK; }

static void load_cublas_once(void) { usleep((useconds_t)control.cublas_milliseconds * 1000); }

static enum device_status load_cublas(struct device *device, struct device_properties *found) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  (void)device, (void)found;
  pthread_once(&once, load_cublas_once);
  return DEVICE_OK;
}

static double estimate_round_trip(void) { return 1e-6 * (double)control.delay_microseconds; }

static enum device_status time_round_trip(struct device *device, double most_seconds,
                                          double *seconds) {
  lock();
  sim_require(!sim_run_one(device), "a round trip is timed only when nothing is in flight");
  *seconds = estimate_round_trip();
  if (*seconds > most_seconds) *seconds = most_seconds;
  if (*seconds > 0) usleep((useconds_t)(1e6 * *seconds));
  return unlock(device->lost ? fail(DEVICE_FAILED, "simulated loss") : DEVICE_OK);
}

static enum device_status free_memory(struct device *device, int64_t *bytes) {
  (void)device;
  lock();
  *bytes = control.memory_bytes - control.device_bytes;
  return unlock(DEVICE_OK);
}

static enum device_status allocate(struct device *device, enum memory_kind kind, size_t bytes,
                                   void **memory) {
  lock();
  enum device_status status = admit(device, NULL);
  cpu_set_t cpus;
  if (kind == MEMORY_PINNED && sched_getaffinity(0, sizeof cpus, &cpus) == 0) {
    control.pinning_cpus = 0;
    for (int cpu = 0; cpu < 63; cpu++)
      control.pinning_cpus |= (int64_t)CPU_ISSET(cpu, &cpus) << cpu;
  }
  if (status == DEVICE_OK && !(*memory = sim_allocate(device, kind, bytes))) {
    status = fail(DEVICE_NO_MEMORY, "the simulated device is out of memory");
  }
  return unlock(status);
}

static void release(struct device *device, enum memory_kind kind, void *memory) {
  lock();
  sim_require(!sim_run_one(device), "memory is released only when nothing is in flight");
  sim_release(device, kind, memory);
  unlock(DEVICE_OK);
}

static void trim(struct device *device) {
  lock();
  sim_require(!sim_run_one(device), "a device is trimmed only when nothing is in flight");
  unlock(DEVICE_OK);
}

static enum device_status copy(struct device *device, int stream, struct copy copy) {
  bool up = stream == DEVICE_UPLOAD_STREAM;
  size_t more = copy.runs > 1 ? copy.runs - 1 : 0;
  lock();
  sim_require(up || stream == DEVICE_DOWNLOAD_STREAM, "copies use the copy streams");
  sim_require(!more || (copy.to_pitch <= DEVICE_MOST_PITCH && copy.from_pitch <= DEVICE_MOST_PITCH),
              "a pitch is within the limit");
  sim_require(sim_holds(device, up ? MEMORY_DEVICE : MEMORY_PINNED, copy.to,
                        more * copy.to_pitch + copy.bytes) &&
                  sim_holds(device, up ? MEMORY_PINNED : MEMORY_DEVICE, copy.from,
                            more * copy.from_pitch + copy.bytes),
              "a copy stays inside pinned and device memory");
  *(up ? &control.uploaded_bytes : &control.downloaded_bytes) += (int64_t)(copy.bytes * (more + 1));
  return submit(device, stream, (struct work){.kind = WORK_COPY, .copy = copy});
}

// The variants compute as cuBLAS does. They differ in what they accept.
enum { WHOLE_TILES, ANY_CALL, FAST };
static const char *const kernels[] = {"sim_whole_tiles", "sim_any_call", "sim_fast", NULL};

static void describe(int kernel, struct text *words) {
  text_add(words, "a stand-in%s", kernel == WHOLE_TILES ? ", full tiles only" : "");
}

static bool is_fast(int kernel) { return kernel == FAST; }

static bool can_run(const struct device *device, int kernel, const struct call *call) {
  (void)device;
  if (kernel == FAST) return call_routine(call) == ROUTINE(OPERATION_GEMM, PRECISION_S);
  return kernel == ANY_CALL ||
         (call->operation == OPERATION_GEMM && call->m % 8 == 0 && call->n % 8 == 0);
}

static double estimate(const struct device *device, int kernel, const struct call *call) {
  (void)device;
  return call_flops(call) * (kernel == ANY_CALL ? 1.2 : kernel == FAST ? 0.5 : 1);
}

static enum device_status finish(struct device *device, int stream) {
  lock();
  if (device->is_adopted) sim_run_program();
  while (device->first[device->is_adopted ? DEVICE_FIRST_COMPUTE_STREAM : stream])
    sim_run_one(device);
  return unlock(device->failing || device->lost
                    ? fail(DEVICE_FAILED, "simulated failure of queued work")
                    : DEVICE_OK);
}

static enum device_status compute(struct device *device, int stream, const struct call *call,
                                  int kernel) {
  if (kernel == DEVICE_CUBLAS) load_cublas(device, NULL);
  lock();
  sim_require(stream >= DEVICE_FIRST_COMPUTE_STREAM && stream < DEVICE_STREAMS &&
                  !call_family(call) && call_is_valid(call) && !call->conjugates_vectors,
              "a compute is a valid call on a compute stream");
  sim_require(!call_is_trivial(call) || call->k == 0 || call_level(call) == LEVEL_1,
              "only a scaling is trivial");
  sim_require(kernel == DEVICE_CUBLAS || can_run(device, kernel, call),
              "a kernel gets what it can run");
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    size_t bytes = (size_t)call_span_bytes(call, operand);
    sim_require(!bytes || sim_holds(device, MEMORY_DEVICE, call->operands[operand].data, bytes),
                "operands lie inside device memory");
  }
  control.kernel_computes += kernel != DEVICE_CUBLAS;
  if (device->is_adopted) sim_run_program();
  enum device_status status = submit(
      device, stream,
      (struct work){.kind = WORK_COMPUTE, .is_step_of_lapack = device->runs_lapack, .call = *call});
  bool has_result = call_description(call)->result != RESULT_VOID;
  return status == DEVICE_OK && has_result ? finish(device, stream) : status;
}

static enum device_status run_primitive(struct device *device, int stream,
                                        const struct step *step) {
  lock();
  sim_require(stream >= DEVICE_FIRST_COMPUTE_STREAM && stream < DEVICE_STREAMS &&
                  step->primitive < STEP_BLAS,
              "a primitive is one, on a compute stream");
  sim_require(step->views[0].rows > 0 && step->views[0].columns > 0, "a primitive has work to do");
  for (const struct view *view = step->views; view < step->views + STEP_VIEWS; view++) {
    int64_t elements = (view->columns - 1) * view->ld + view->rows;
    sim_require(!view->rows || sim_holds(device, MEMORY_DEVICE, view->data,
                                         (size_t)(elements * precision_bytes(view->precision))),
                "views lie inside device memory");
  }
  sim_require(step->primitive >= STEP_SOLVER_END ||
                  (step->work_bytes >= cpu_step_work_bytes(step) &&
                   sim_holds(device, MEMORY_DEVICE, step->work, (size_t)step->work_bytes) &&
                   sim_holds(device, MEMORY_DEVICE, step->status, sizeof *step->status)),
              "a solver has its workspace and its status");
  return submit(device, stream, (struct work){.kind = WORK_PRIMITIVE, .step = *step});
}

static enum device_status workspace_bytes(struct device *device, const struct step *step,
                                          int64_t *bytes) {
  static _Atomic bool has_solver;
  (void)device;
  if (!has_solver) has_solver = loader_open("libm.so.6", RTLD_LAZY);  // In place of cuSOLVER.
  *bytes = cpu_step_work_bytes(step);
  return control.lacks_solver ? fail(DEVICE_DECLINED, "the simulated solver is missing")
                              : DEVICE_OK;
}

static enum device_status exchange(struct device *device, int stream, bool upward, void *to,
                                   const void *from, size_t bytes) {
  lock();
  sim_require(stream >= DEVICE_FIRST_COMPUTE_STREAM &&
                  sim_holds(device, MEMORY_DEVICE, upward ? to : from, bytes),
              "an exchange stays inside device memory, on a compute stream");
  sim_require(((uintptr_t)to | (uintptr_t)from | bytes) % 4 == 0, "an exchange has whole words");
  enum device_status status =
      submit(device, stream, (struct work){.kind = WORK_COPY, .copy = {to, from, bytes}});
  return status == DEVICE_OK ? finish(device, stream) : status;
}

static _Thread_local int open_ranges;

static void raise_planned_signal(void) {
  struct sigaction action;
  if (!control.signal_at || sigaction(SIGUSR1, NULL, &action) || action.sa_handler == SIG_DFL)
    return;
  if (--control.signal_at == 0) raise(SIGUSR1);
}

static void begin_range(const char *name) {
  raise_planned_signal();
  sim_require(name && open_ranges++ == 0, "a range has a name, and the one before has ended");
  int routine = routine_find(name);
  lock();
  entered_last->runs_lapack = routine >= 0 && routine_level(routine) == LEVEL_LAPACK;
  unlock(DEVICE_OK);
}

static void end_range(void) { sim_require(open_ranges-- == 1, "only an open range ends"); }

static enum device_status record(struct device *device, int stream, int event) {
  lock();
  sim_require(event >= 0 && event < DEVICE_EVENTS && !device->event_pending[event],
              "an event is recorded again only after it was reached");
  return submit(device, stream, (struct work){.kind = WORK_EVENT, .event = event});
}

static enum device_status query(struct device *device, int event) {
  lock();
  for (uint64_t count = sim_random(device) % 4; count > 0; count--) sim_run_one(device);
  if (device->failing || device->lost) {
    return unlock(fail(DEVICE_FAILED, "simulated failure of queued work"));
  }
  return unlock(device->event_pending[event] ? DEVICE_PENDING : DEVICE_OK);
}

static enum device_status drain(struct device *device) {
  lock();
  while (sim_run_one(device)) continue;
  device->failing = false;
  return unlock(device->lost ? fail(DEVICE_FAILED, "simulated loss") : DEVICE_OK);
}

const struct device_api *switchblas_device_api(void) {
  static const struct device_api api = {.version = DEVICE_API_VERSION,
                                        .kernels = kernels,
                                        .describe = describe,
                                        .is_fast = is_fast,
                                        .can_run = can_run,
                                        .estimate = estimate,
                                        .last_error = last_error,
                                        .find_libraries = find_libraries,
                                        .estimate_round_trip = estimate_round_trip,
                                        .list = list,
                                        .open = open_device,
                                        .close = close_device,
                                        .locate = sim_locate,
                                        .adopt = adopt,
                                        .enter = enter,
                                        .leave = leave,
                                        .load_cublas = load_cublas,
                                        .time_round_trip = time_round_trip,
                                        .free_memory = free_memory,
                                        .allocate = allocate,
                                        .release = release,
                                        .trim = trim,
                                        .copy = copy,
                                        .compute = compute,
                                        .run_primitive = run_primitive,
                                        .workspace_bytes = workspace_bytes,
                                        .exchange = exchange,
                                        .exchange_past_copies = exchange,
                                        .begin_range = begin_range,
                                        .end_range = end_range,
                                        .record = record,
                                        .query = query,
                                        .finish = finish,
                                        .drain = drain};
  return &api;
}
