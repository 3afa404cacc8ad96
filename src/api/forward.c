#include "src/api/forward.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <unistd.h>

#include "src/base/message.h"
#include "src/binding/binding.h"
#include "src/dispatch/first_call.h"

static any_function *of_cpu_library(const struct cpu_blas *cpu, const struct symbol *symbol) {
  bool is_gemmt = symbol->routine / PRECISION_COUNT == OPERATION_GEMMT;
  return is_gemmt && cpu->is_standard && !cpu->routines[symbol->routine]
             ? NULL
             : cpu_symbol(cpu, symbol->name);
}

// All at once, because a later look-up would wait for the loader while it loads cuBLAS.
static void resolve_all(struct symbol_set *set, const struct cpu_blas *cpu, any_function *first) {
  for (int i = 0; i < set->count; i++) {
    const struct symbol *symbol = &set->symbols[i];
    if (symbol->traits & SYMBOL_ERROR_HANDLER) continue;
    any_function *target =
        symbol->traits & SYMBOL_LAPACK
            ? cpu_symbol_beside(first, spelling_apply(symbol->spelling, symbol->name).name)
            : of_cpu_library(cpu, symbol);
    if (target) __atomic_store_n(&set->targets[i], target, __ATOMIC_RELEASE);
  }
}

static any_function *find_target(const struct cpu_blas *cpu, const struct symbol *symbol,
                                 const char *spelt, any_function *own) {
  bool is_plain = symbol->spelling == SPELLING_PLAIN;
  bool prefers_program = symbol->traits & (SYMBOL_ERROR_HANDLER | SYMBOL_LAPACK);
  any_function *target = prefers_program ? cpu_symbol_of_program(spelt) : NULL;
  if (!target && cpu) target = of_cpu_library(cpu, symbol);
  if (!target && is_plain) target = reference_extra(spelt);
  if (!target && cpu && cpu->is_standard) target = own;
  if (!target) target = cpu_symbol_of_program(spelt);
  if (!target && is_plain) target = cpu_symbol_of_openblas(spelt);
  return target;
}

any_function *forward_resolve(struct symbol_set *set, int index, any_function *own) {
  int saved_errno = errno;
  const struct symbol *symbol = &set->symbols[index];
  const struct spelt spelt = spelling_apply(symbol->spelling, symbol->name);
  const struct cpu_blas *cpu = binding_cpu_for(symbol->spelling);
  any_function *target = find_target(cpu, symbol, spelt.name, own);
  if (!target) {
    message_warn("the program called %s, which no CPU library here has; install OpenBLAS",
                 spelt.name);
    _exit(127);
  }
  if (cpu && !atomic_exchange(&set->was_resolved, true)) resolve_all(set, cpu, target);
  dlerror();
  __atomic_store_n(&set->targets[index], target, __ATOMIC_RELEASE);
  first_call_prepare(cpu);
  errno = saved_errno;
  return target;
}
