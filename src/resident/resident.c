#include "src/resident/resident.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "src/base/descriptors.h"
#include "src/base/stack.h"
#include "src/base/thread.h"
#include "src/call/arguments.h"
#include "src/offload/offload.h"
#include "src/runtime/facts.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"

// One of the program's contexts. The list only grows; a context that was reset reuses its entry.
struct program_context {
  struct program_context *next;
  void *context;
  pthread_mutex_t lock;  // Held for a call, and guards what follows.
  uint64_t identity;
  bool is_open;
  struct gpu gpu;
};

static struct program_context *_Atomic contexts;

static struct program_context *entry_of(void *context) {
  for (;;) {
    struct program_context *first = atomic_load(&contexts);
    for (struct program_context *entry = first; entry; entry = entry->next) {
      if (entry->context == context) return entry;
    }
    struct program_context *added = malloc(sizeof *added);
    if (!added) return NULL;
    *added = (struct program_context){first, context, PTHREAD_MUTEX_INITIALIZER};
    if (!atomic_compare_exchange_strong(&contexts, &first, added)) free(added);
  }
}

// Returns it locked, or NULL.
static struct program_context *acquire(const struct location *owner, struct error *error) {
  struct program_context *entry = entry_of(owner->context);
  if (!entry) {
    error_set(error, "out of host memory");
    return NULL;
  }
  pthread_mutex_lock(&entry->lock);
  if (entry->is_open && entry->identity == owner->identity) return entry;
  if (entry->is_open) gpu_abandon(&entry->gpu);
  const struct settings *settings = settings_get();
  unsigned reserved = descriptors_reserve_standard();
  const struct device_api *api = plugin_load(setting_or_null(settings->plugin), error);
  entry->identity = owner->identity;
  entry->is_open =
      api && gpu_adopt(api, owner, settings->gpu_memory, node_allowed_cpus(), &entry->gpu, error);
  descriptors_release_standard(reserved);
  if (entry->is_open) return entry;
  pthread_mutex_unlock(&entry->lock);
  return NULL;
}

static bool run(const struct resident_caller *caller, const struct call *call,
                const struct location *owner, struct outcome *outcome, struct error *error) {
  struct route_facts facts = facts_gather(caller->cpu, caller->thread_backend, call);
  facts.is_resident = true;
  const struct plan plan = facts_plan_for_gpu(facts, call);
  struct program_context *entry = acquire(owner, error);
  if (!entry) return false;
  struct offload offload;
  offload_run(&entry->gpu, call, &plan, &offload);
  pthread_mutex_unlock(&entry->lock);
  outcome->backend = offload.backend;
  outcome->kernel = offload.kernel;
  outcome->gpu_share = offload.gpu_share;
  outcome->gpus[outcome->gpu_count++] = owner->index;
  if (offload.status == OFFLOAD_DONE) return true;
  offload_discard(&offload);
  *error = offload.error;
  return false;
}

// For an increment that is not positive, older libraries return 0 and newer ones the norm.
static bool run_odd_norm(const struct resident_caller *caller, const struct call *call,
                         const struct location *owner, struct outcome *outcome,
                         struct error *error) {
  union element elements[2] = {0};
  scalar_store(call->precision, (struct scalar){1, 0}, elements);
  struct call other = *call;
  other.n = min64(call->n, 2);
  other.operands[OPERAND_B] = (struct matrix){elements, max64(call->operands[OPERAND_B].ld, -1)};
  if (caller->cpu->returns_as_c) cpu_run(caller->cpu->routines, &other);
  enum precision real = precision_real(call->precision);
  if (scalar_load(real, call->result).real == 0) return true;

  other = *call;
  int64_t *increment = &other.operands[OPERAND_B].ld;
  if (*increment == 0) other.n = 1;
  *increment = max64(-*increment, 1);
  if (!run(caller, &other, owner, outcome, error)) return false;
  double norm = scalar_load(real, call->result).real;
  scalar_store(real, (struct scalar){norm * __builtin_sqrt((double)call->n / (double)other.n)},
               call->result);
  return true;
}

// A misaligned load would end the program's whole context.
static bool check_alignment(const struct call *call, struct error *error) {
  int64_t bytes = precision_bytes(call->precision);
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    void *data = call->operands[operand].data;
    if (call_is_in_place(call, operand) && (uintptr_t)data % (uintptr_t)bytes) {
      return error_set(error, "the GPU needs %p to be a multiple of %d", data, (int)bytes);
    }
  }
  return true;
}

static bool run_any_call(const struct resident_caller *caller, const struct call *call,
                         const struct operand_location *where, struct outcome *outcome,
                         struct error *error) {
  const struct location *owner = &where->owner;
  outcome->backend = BACKEND_CUBLAS;
  outcome->reason = call_is_trivial(call) ? REASON_TRIVIAL : REASON_RESIDENT;
  if (where->other_gpu >= 0) {
    return error_set(error, "its operands lie on two GPUs, %d and %d", owner->index,
                     where->other_gpu);
  }
  if (!check_alignment(call, error)) return false;
  if (!call_is_trivial(call)) return run(caller, call, owner, outcome, error);
  if (call->operation == OPERATION_NRM2 && call->n > 0) {
    return run_odd_norm(caller, call, owner, outcome, error);
  }
  struct call scaling;
  if (!call_as_scaling(call, &scaling)) return true;
  if (call_is_in_place(&scaling, OPERAND_B)) return run(caller, &scaling, owner, outcome, error);
  if (!resident_wait(owner, error)) return false;
  outcome->backend = BACKEND_CPU;
  cpu_run(caller->cpu->routines, &scaling);
  return true;
}

static bool wait_for_program(const struct location *owner, struct error *error) {
  struct program_context *entry = acquire(owner, error);
  if (!entry) return false;
  const struct device_api *api = entry->gpu.api;
  enum device_status status = api->enter(entry->gpu.device);
  if (status == DEVICE_OK) {
    status = api->finish(entry->gpu.device, DEVICE_FIRST_COMPUTE_STREAM);
    api->leave(entry->gpu.device);
  }
  pthread_mutex_unlock(&entry->lock);
  return status == DEVICE_OK || error_set(error, "%s", api->last_error());
}

// The arguments and the result of either.
struct request {
  const struct resident_caller *caller;
  const struct call *call;  // NULL to wait.
  const struct operand_location *where;
  struct outcome *outcome;
  struct error *error;
  bool is_done;
};

static void serve(void *argument) {
  struct request *request = argument;
  request->is_done = request->call ? run_any_call(request->caller, request->call, request->where,
                                                  request->outcome, request->error)
                                   : wait_for_program(&request->where->owner, request->error);
}

static bool serve_with_ample_stack(struct request request) {
  if (!stack_try_run(serve, &request)) error_set(request.error, "out of host memory");
  return request.is_done;
}

bool resident_run_call(const struct resident_caller *caller, const struct call *call,
                       const struct operand_location *where, struct outcome *outcome,
                       struct error *error) {
  return serve_with_ample_stack((struct request){caller, call, where, outcome, error});
}

bool resident_wait(const struct location *owner, struct error *error) {
  const struct operand_location where = {.owner = *owner};
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  bool is_done = serve_with_ample_stack((struct request){.where = &where, .error = error});
  thread_restore_interrupts(&interrupts);
  return is_done;
}

// The arena belongs to the context, so it tells whether it still exists.
static bool is_alive(const struct program_context *entry) {
  const void *memory = entry->gpu.arena.data;
  if (!entry->is_open || !memory) return false;
  struct operand_location found = operand_location_of_arrays(&memory, 1);
  return operand_location_is_resident(&found) && found.owner.identity == entry->identity;
}

static void release_memory(void *unused) {
  (void)unused;
  for (struct program_context *entry = atomic_load(&contexts); entry; entry = entry->next) {
    pthread_mutex_lock(&entry->lock);
    if (is_alive(entry)) gpu_release_memory(&entry->gpu);
    pthread_mutex_unlock(&entry->lock);
  }
}

void resident_release_memory(void) {
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  stack_try_run(release_memory, NULL);
  thread_restore_interrupts(&interrupts);
}
