#include "src/api/forward.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <unistd.h>

#include "src/dispatch/node.h"
#include "src/dispatch/process.h"

// All at once, because a later look-up would wait for the loader while it loads cuBLAS.
static void resolve_all(const struct cpu_blas *cpu) {
  for (int symbol = 0; symbol < forward_symbol_count; symbol++) {
    if (forward_symbols[symbol].is_error_handler) continue;
    any_function *target = dlsym(cpu->handle, forward_symbols[symbol].name);
    if (target) __atomic_store_n(&forward_targets[symbol], target, __ATOMIC_RELEASE);
  }
}

static any_function *find_target(const struct cpu_blas *cpu, const struct symbol *symbol) {
  any_function *target = symbol->is_error_handler ? cpu_symbol_of_program(symbol->name) : NULL;
  if (!target && cpu) target = dlsym(cpu->handle, symbol->name);
  if (!target) target = reference_extra(symbol->name);
  if (!target) target = cpu_symbol_of_program(symbol->name);
  if (!target) target = cpu_symbol_of_openblas(symbol->name);
  return target;
}

any_function *forward_resolve(int symbol) {
  static atomic_bool resolved_all;
  int saved_errno = errno;
  const struct cpu_blas *cpu = node_cpu();
  if (cpu && !atomic_exchange(&resolved_all, true)) resolve_all(cpu);
  any_function *target = find_target(cpu, &forward_symbols[symbol]);
  if (!target) {
    message_warn("the program called %s, which no CPU BLAS here has; install OpenBLAS",
                 forward_symbols[symbol].name);
    _exit(127);
  }
  dlerror();
  __atomic_store_n(&forward_targets[symbol], target, __ATOMIC_RELEASE);
  process_prepare();
  errno = saved_errno;
  return target;
}
