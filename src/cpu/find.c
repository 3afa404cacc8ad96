#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"
#include "src/cpu/probe.h"
#include "src/cpu/step.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

static const char openblas_soname[] = "libopenblas.so.0";

// Optimised libraries, each known by a symbol that it alone has.
static const struct {
  const char *name, *marker, *get_threads, *set_threads;
} vendors[] = {
    {"FlexiBLAS", "flexiblas_get_version", "flexiblas_get_num_threads",
     "flexiblas_set_num_threads"},
    {"OpenBLAS", "openblas_get_config", "openblas_get_num_threads", "openblas_set_num_threads"},
    {"MKL", "MKL_Get_Version", "MKL_Get_Max_Threads", "MKL_Set_Num_Threads"},
    {"BLIS", "bli_gemm", NULL, NULL},
    {"ArmPL", "armplversion", NULL, NULL},
    {"ATLAS", "ATL_buildinfo", NULL, NULL},
};

// A library with plain names and 64-bit integers that we opened, and so not the program's.
static void *_Atomic wide_stand_in;

// The CPU library, if the program had not loaded it. It is the last choice for another symbol.
static void *_Atomic brought_in;

static bool defines(void *library, const void *base, const char *marker) {
  void *address = dlsym(library, marker);
  Dl_info info;
  return address && dladdr(address, &info) && info.dli_fbase == base;
}

// The loaded library that defines `address`, pinned. NULL if it is switchblas, or Julia's
// libblastrampoline, which may forward to it.
static void *foreign_owner(void *address) {
  Dl_info info;
  if (!address || !dladdr(address, &info)) return NULL;
  void *owner = dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  if (!owner ||
      (owner != atomic_load(&wide_stand_in) && !defines(owner, info.dli_fbase, "lbt_forward") &&
       !defines(owner, info.dli_fbase, "switchblas_version"))) {
    return owner;
  }
  dlclose(owner);
  return NULL;
}

struct loaded_names {
  char **names;
  int count;
};

// Only collects: the loader may not be called while it iterates.
static int collect_name(struct dl_phdr_info *object, size_t size, void *context) {
  (void)size;
  struct loaded_names *loaded = context;
  char **names = realloc(loaded->names, (size_t)(loaded->count + 1) * sizeof *names);
  if (!names) return 1;
  loaded->names = names;
  if (object->dlpi_name[0] && (names[loaded->count] = strdup(object->dlpi_name))) loaded->count++;
  return 0;
}

// The library whose `name` the program would use. RTLD_NEXT alone misses those that an
// interpreter opened with local scope.
static void *program_library(const char *name) {
  void *owner = foreign_owner(dlsym(RTLD_NEXT, name));
  if (owner) return owner;
  struct loaded_names loaded = {0};
  dl_iterate_phdr(collect_name, &loaded);
  for (int i = 0; i < loaded.count; i++) {
    bool is_settled = owner && owner != atomic_load(&brought_in);
    void *handle = is_settled ? NULL : dlopen(loaded.names[i], RTLD_LAZY | RTLD_NOLOAD);
    if (handle) {
      void *other = foreign_owner(dlsym(handle, name));
      if (other) owner = other;
      dlclose(handle);
    }
    free(loaded.names[i]);
  }
  free(loaded.names);
  return owner;
}

any_function *cpu_symbol_of_program(const char *name) {
  void *owner = program_library(name);
  any_function *symbol = owner ? dlsym(owner, name) : NULL;
  dlerror();
  return symbol;
}

any_function *cpu_symbol_beside(any_function *known, const char *name) {
  void *owner = foreign_owner(dlsym(RTLD_NEXT, name));
  if (!owner) owner = foreign_owner((void *)known);
  void *symbol = owner ? dlsym(owner, name) : NULL;
  return foreign_owner(symbol) ? symbol : NULL;
}

any_function *cpu_symbol_of_openblas(const char *name) {
  void *handle = dlopen(openblas_soname, RTLD_LAZY | RTLD_LOCAL);
  return handle && !dlsym(handle, "switchblas_version") ? dlsym(handle, name) : NULL;
}

void *cpu_symbol(const struct cpu_blas *blas, const char *plain) {
  return dlsym(blas->handle, spelling_apply(blas->spelling, plain).name);
}

bool cpu_find_routines(void *handle, enum spelling spelling,
                       any_function *routines[ROUTINE_COUNT]) {
  bool complete = true;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (!routine_name(routine)) continue;
    char symbol[16];
    text_format(symbol, sizeof symbol, "%s_", routine_name(routine));
    routines[routine] = dlsym(handle, spelling_apply(spelling, symbol).name);
    complete &= routines[routine] || routine >= STANDARD_LEVEL_3_END;
  }
  return complete;
}

// Older releases than 0.3.27 have a wrong gemmt or none, and some take other arguments.
static void distrust_gemmt(struct cpu_blas *blas) {
  if (!blas->is_standard ||
      (strverscmp(blas->version, "0.3.27") >= 0 && probe_gemmt_is_right(blas)))
    return;
  for (enum precision precision = PRECISION_S; precision < PRECISION_COUNT; precision++) {
    blas->routines[ROUTINE(OPERATION_GEMMT, precision)] = NULL;
  }
}

static void describe_openblas(struct cpu_blas *blas) {
  const char *(*config)(void) = cpu_symbol(blas, "openblas_get_config");
  const char *(*core)(void) = cpu_symbol(blas, "openblas_get_corename");
  if (core) text_format(blas->kernel, sizeof blas->kernel, "%s", core());
  const char *version = config ? strchr(config(), ' ') : NULL;
  if (!version) return;
  text_format(blas->version, sizeof blas->version, "%.*s", (int)strcspn(version + 1, " "),
              version + 1);
}

// Returns whether the library is a known optimised one. Its callers use `wide` integers or not.
static bool describe(void *handle, enum spelling spelling, bool wide, struct cpu_blas *blas) {
  *blas = (struct cpu_blas){.handle = handle, .spelling = spelling, .is_wide = wide};
  cpu_find_solvers(blas);
  blas->is_standard = cpu_find_routines(handle, spelling, blas->routines) &&
                      probe_integer_bits(blas) == (wide ? 64 : 32);
  blas->returns_as_c = blas->is_standard && probe_returns_as_c(blas);
  struct link_map *object = NULL;
  if (dlinfo(handle, RTLD_DI_LINKMAP, &object) == 0) {
    text_format(blas->path, sizeof blas->path, "%s", object->l_name);
  }
  text_format(blas->name, sizeof blas->name, "%s", basename(blas->path));
  for (int i = 0; i < COUNT_OF(vendors); i++) {
    if (!cpu_symbol(blas, vendors[i].marker)) continue;
    text_format(blas->name, sizeof blas->name, "%s", vendors[i].name);
    if (vendors[i].get_threads) {
      blas->get_threads = cpu_symbol(blas, vendors[i].get_threads);
      blas->set_threads = cpu_symbol(blas, vendors[i].set_threads);
    }
    if (strcmp(blas->name, "OpenBLAS") == 0) {
      describe_openblas(blas);
      distrust_gemmt(blas);
    }
    return true;
  }
  return false;
}

bool cpu_blas_open(const char *path, enum spelling spelling, struct cpu_blas *blas,
                   struct error *error) {
  // A global OpenBLAS crashes NumPy's private copy. RTLD_DEEPBIND would hide the program's xerbla_.
  void *handle = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
  if (!handle && (handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL))) atomic_store(&brought_in, handle);
  if (!handle) return error_set(error, "%s", dlerror());
  const struct spelt wanted = spelling_apply(spelling, "dgemm_");
  void *gemm = dlsym(handle, wanted.name);
  void *owner = foreign_owner(gemm);
  // What a library that needs switchblas lacks would be found in switchblas, and loop.
  bool usable = owner && !dlsym(handle, "switchblas_version");
  if (usable) describe(handle, spelling, spelling_is_wide(spelling), blas);
  dlerror();
  if (usable) return true;
  dlclose(handle);
  if (gemm) return error_set(error, "%s is switchblas itself, or needs it", path);
  return error_set(error, "%s is no BLAS: it has no %s", path, wanted.name);
}

static bool is_dlopen_replaced(void) {
  Dl_info opener;
  Dl_info libc;
  return dladdr(dlsym(RTLD_DEFAULT, "dlopen"), &opener) &&
         dladdr(dlsym(RTLD_DEFAULT, "dlinfo"), &libc) && opener.dli_fbase != libc.dli_fbase;
}

// Debian's OpenBLAS for 64-bit integers has plain names, inside too, which must not bind to ours. A
// sanitizer's dlopen would end the program rather than allow that.
static bool open_wide_stand_in(struct cpu_blas *blas) {
  void *handle =
      dlopen("libopenblas64.so.0", RTLD_NOW | (is_dlopen_replaced() ? 0 : RTLD_DEEPBIND));
  if (handle) {
    atomic_store(&wide_stand_in, handle);
    describe(handle, SPELLING_PLAIN, true, blas);
  }
  dlerror();
  return handle;
}

static bool find_spelt(enum spelling spelling, struct cpu_blas *blas, struct error *error) {
  const struct spelt wanted = spelling_apply(spelling, "dgemm_");
  void *own = program_library(wanted.name);
  if (own) describe(own, spelling, spelling_is_wide(spelling), blas);
  dlerror();
  if (own ||
      (spelling == SPELLING_64 &&
       (cpu_blas_open("libopenblas64_.so.0", spelling, blas, error) || open_wide_stand_in(blas)))) {
    return true;
  }
  return error_set(error, "no CPU BLAS with %s was found; %sset SWITCHBLAS_CPU_LIB", wanted.name,
                   spelling == SPELLING_64 ? "install OpenBLAS for 64-bit integers or " : "");
}

bool cpu_blas_find(enum spelling spelling, struct cpu_blas *blas, struct error *error) {
  if (spelling != SPELLING_PLAIN) return find_spelt(spelling, blas, error);
  void *own = program_library("dgemm_");
  if (own && dlsym(own, "switchblas_version")) own = NULL;
  // OpenBLAS may stand in for the reference BLAS only, whose interface is known to be the same.
  bool keep = own && (describe(own, spelling, false, blas) || !blas->is_standard ||
                      !dlsym(own, "dasumsub_"));
  dlerror();
  if (keep || cpu_blas_open(openblas_soname, spelling, blas, error) || own) return true;
  struct error ignored;
  return cpu_blas_open("libblas.so.3", spelling, blas, &ignored) ||
         error_prefix(error, "no CPU BLAS was found; install OpenBLAS or set SWITCHBLAS_CPU_LIB");
}

bool cpu_blas_is_generic(const struct cpu_blas *blas) {
#if defined(__x86_64__)
  static const char *const before_avx2[] = {"Generic", "Katmai",  "Prescott",    "Core2",
                                            "Penryn",  "Nehalem", "Sandybridge", "Barcelona",
                                            "Opteron", "Unknown", NULL};
  unsigned registers[4] = {0};
  __get_cpuid_count(7, 0, &registers[0], &registers[1], &registers[2], &registers[3]);
  return (registers[1] & bit_AVX2) && text_find(blas->kernel, before_avx2) >= 0;
#else
  return text_equal(blas->kernel, "armv8") || text_equal(blas->kernel, "generic");
#endif
}
