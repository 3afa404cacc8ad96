#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"
#include "src/cpu/cpu.h"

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

// The loaded library that defines `address`, pinned; NULL if it is switchblas.
static void *foreign_owner(void *address) {
  Dl_info info;
  if (!address || !dladdr(address, &info)) return NULL;
  void *owner = dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  void *marker = owner ? dlsym(owner, "switchblas_version") : NULL;
  Dl_info marked;
  if (!marker || !dladdr(marker, &marked) || marked.dli_fbase != info.dli_fbase) return owner;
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
    void *handle = owner ? NULL : dlopen(loaded.names[i], RTLD_LAZY | RTLD_NOLOAD);
    if (handle) {
      owner = foreign_owner(dlsym(handle, name));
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

any_function *cpu_symbol_of_openblas(const char *name) {
  void *handle = dlopen(openblas_soname, RTLD_LAZY | RTLD_LOCAL);
  return handle && !dlsym(handle, "switchblas_version") ? dlsym(handle, name) : NULL;
}

// This count is 3 to a library that reads 32 bits and negative to one that reads 64.
static bool takes_32_bit_integers(void *handle) {
  int (*idamax)(const void *, const double *, const void *) = dlsym(handle, "idamax_");
  const int32_t count[] = {3, -1};
  const int64_t increment = 1;
  const double values[] = {1, 2, 1};
  return idamax && idamax(count, values, &increment) == 2;
}

static void describe_openblas(struct cpu_blas *blas) {
  const char *(*config)(void) = dlsym(blas->handle, "openblas_get_config");
  const char *(*core)(void) = dlsym(blas->handle, "openblas_get_corename");
  if (core) text_format(blas->kernel, sizeof blas->kernel, "%s", core());
  const char *version = config ? strchr(config(), ' ') : NULL;
  if (!version) return;
  text_format(blas->version, sizeof blas->version, "%.*s", (int)strcspn(version + 1, " "),
              version + 1);
}

// Returns whether the library is a known optimised one.
static bool describe(void *handle, struct cpu_blas *blas) {
  *blas = (struct cpu_blas){.handle = handle};
  blas->is_standard = cpu_find_routines(handle, blas->routines) && takes_32_bit_integers(handle);
  struct link_map *object = NULL;
  if (dlinfo(handle, RTLD_DI_LINKMAP, &object) == 0) {
    text_format(blas->path, sizeof blas->path, "%s", object->l_name);
  }
  text_format(blas->name, sizeof blas->name, "%s", basename(blas->path));
  for (int i = 0; i < COUNT_OF(vendors); i++) {
    if (!dlsym(handle, vendors[i].marker)) continue;
    text_format(blas->name, sizeof blas->name, "%s", vendors[i].name);
    if (vendors[i].get_threads) {
      blas->get_threads = dlsym(handle, vendors[i].get_threads);
      blas->set_threads = dlsym(handle, vendors[i].set_threads);
    }
    if (strcmp(blas->name, "OpenBLAS") == 0) describe_openblas(blas);
    return true;
  }
  return false;
}

bool cpu_blas_open(const char *path, struct cpu_blas *blas, struct error *error) {
  // A global OpenBLAS crashes NumPy's private copy. RTLD_DEEPBIND would hide the program's xerbla_.
  void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  if (!handle) return error_set(error, "%s", dlerror());
  void *gemm = dlsym(handle, "dgemm_");
  void *owner = foreign_owner(gemm);
  // What a library that needs switchblas lacks would be found in switchblas, and loop.
  bool usable = owner && !dlsym(handle, "switchblas_version");
  if (usable) describe(handle, blas);
  dlerror();
  if (usable) return true;
  dlclose(handle);
  return error_set(
      error, gemm ? "%s is switchblas itself, or needs it" : "%s is no BLAS: it has no dgemm_",
      path);
}

bool cpu_blas_find(struct cpu_blas *blas, struct error *error) {
  void *own = program_library("dgemm_");
  if (own && dlsym(own, "switchblas_version")) own = NULL;
  // OpenBLAS may stand in for the reference BLAS only, whose interface is known to be the same.
  bool keep = own && (describe(own, blas) || !blas->is_standard || !dlsym(own, "dasumsub_"));
  dlerror();
  if (keep || cpu_blas_open(openblas_soname, blas, error) || own) return true;
  struct error ignored;
  return cpu_blas_open("libblas.so.3", blas, &ignored) ||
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
