#include "tools/cli/bench.h"

#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>

#include "src/base/file.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"
#include "tools/cli/cli.h"
#include "tuner/workload/shapes.h"

enum { CAREFUL_FACTOR = 5 };

// A slowdown beyond this is measured again, with more repeats, and the second result stands.
static const double suspicious_slowdown = 1.05;
// A short call on many threads is the noisiest, so its repeats last at least this long.
static const double careful_seconds = 0.05;

struct request {
  int64_t all_routines, vector_routines, lapack_routines, random_calls, seed, repeats;
  bool without_cpu, without_nvblas, overhead, resident, json;
};

static void load_library(struct library *library) {
  char path[PATH_MAX];
  if (!file_find_installed("lib/libswitchblas-preload.so", path)) {
    cli_fail("this installation has no lib/libswitchblas-preload.so");
  }
  library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!library->handle) cli_fail("%s", dlerror());
  cpu_find_routines(library->handle, cli_cpu()->spelling, library->routines);
  library->set_backend = dlsym(library->handle, "switchblas_set_thread_backend");
  library->start_gpu = dlsym(library->handle, "switchblas_start_gpu");
  library->read_counters = dlsym(library->handle, "switchblas_read_counters");
}

static void list_calls(const struct request *request, int word_count, char **words,
                       struct bench *bench) {
  static char *usual[] = {"dgemm n=256",  "dgemm n=512",  "dgemm n=1024",      "dgemm n=2048",
                          "dgemm n=4096", "dgemm n=8192", "dgemm n=8192 k=256"};
  bool by_default = !word_count && !request->all_routines && !request->vector_routines &&
                    !request->lapack_routines && !request->random_calls;
  int named;
  struct call *calls = cli_parse_calls(by_default ? COUNT_OF(usual) : word_count,
                                       by_default ? usual : words, &named);
  bench->results = cli_allocate((size_t)(named + 3 * ROUTINE_COUNT + request->random_calls),
                                sizeof *bench->results);
  for (int i = 0; i < named; i++) {
    if (calls[i].operation != OPERATION_GEMMT && !cli_cpu()->routines[call_routine(&calls[i])]) {
      cli_fail("%s has no %s", cli_cpu()->path, routine_name(call_routine(&calls[i])));
    }
    if (call_is_trivial(&calls[i])) cli_usage_error("%s does no work", cli_call_words(&calls[i]));
    bench->results[bench->count++].call = calls[i];
  }
  free(calls);
  for (int routine = 0; request->all_routines && routine < STANDARD_LEVEL_3_END; routine++) {
    if (!routine_name(routine)) continue;
    bench->results[bench->count++].call =
        shape_of_size(routine, SHAPE_SQUARE, request->all_routines);
  }
  for (int i = 0; request->vector_routines && i < 2 * ROUTINE_COUNT; i++) {
    if (routine_level(i / 2) >= LEVEL_3 || !cli_cpu()->routines[i / 2]) continue;
    bench->results[bench->count++].call =
        shape_of_volume(i / 2, request->vector_routines * request->vector_routines, i % 2);
  }
  for (int routine = 0; request->lapack_routines && routine < ROUTINE_COUNT; routine++) {
    if (!routine_table[routine].family || !cli_cpu()->routines[routine]) continue;
    bench->results[bench->count++].call = shape_of_lapack(routine, request->lapack_routines, false);
  }
  uint64_t random = (uint64_t)request->seed;
  for (int i = 0; i < request->random_calls; i++) {
    bench->results[bench->count++].call = shape_draw(routine_in_turn(i), SHAPE_ANY, &random);
  }
}

// The first run loads cuSOLVER's code.
static double solver_seconds(struct gpu *gpu, struct workload *workload) {
  double best = INFINITY;
  for (int run = 0; run < 3; run++) {
    workload_reset(workload);
    best = fmin(best, ceiling_solver_seconds(gpu, &workload->call));
  }
  return best;
}

// Closes the GPU again, so that the library has it to itself.
static void measure_floors(struct bench *bench, struct workload *workload) {
  struct gpu gpu;
  struct error error;
  if (!cli_open_gpu(&gpu, &error) || !ceiling_link(&gpu, &bench->link, &error)) {
    cli_fail("cannot use the GPU: %s", error.text);
  }
  text_format(bench->gpu, sizeof bench->gpu, "%s", gpu.properties.name);
  for (int i = 0; i < bench->count && !bench->routing; i++) {
    struct result *result = &bench->results[i];
    if (call_level(&result->call) != LEVEL_3 && !call_family(&result->call)) {
      result->floor_seconds = ceiling_floor_seconds(&result->call, bench->link, 0);
      continue;
    }
    bench_bind(workload, result->call);
    bool is_lapack = call_family(&result->call);
    double resident = is_lapack ? solver_seconds(&gpu, workload)
                                : ceiling_resident_seconds(&gpu, &workload->call);
    if (resident > 0 || is_lapack)
      result->floor_seconds = ceiling_floor_seconds(&result->call, bench->link, resident);
  }
  gpu_close(&gpu);
}

static void time_call(const struct bench *bench, const struct library *library,
                      struct workload *workload, struct result *result) {
  const struct contender contenders[] = {{bench->cpu->routines},
                                         {library->routines, library, SWITCHBLAS_BACKEND_DEFAULT},
                                         {library->routines, library, SWITCHBLAS_BACKEND_GPU}};
  struct timing *timings[] = {&result->cpu, &result->switchblas, &result->forced_gpu};
  int count = bench->routing && *bench->gpu ? 3 : 2;
  bench_bind(workload, result->call);
  if (call_family(&result->call) && *bench->gpu) {
    library->set_backend(SWITCHBLAS_BACKEND_GPU);  // Has it load the routine's code now.
    cpu_run(library->routines, &workload->call);
  }
  int first = bench->without_cpu;
  bench_time(workload, contenders + first, count - first, bench->repeats, timings + first);
  if (!first && !result_is_wrong(result) &&
      result->switchblas.seconds > suspicious_slowdown * result->cpu.seconds) {
    int repeats = (int)max64(CAREFUL_FACTOR * (int64_t)bench->repeats,
                             (int64_t)(careful_seconds / result->cpu.seconds));
    bench_time(workload, contenders, count, repeats, timings);
  }
}

static int read_request(int argc, char **argv, struct request *request) {
  struct cli_option options[] = {
      {{"all", FIELD_INTEGER, &request->all_routines, .low = 1, .high = 1 << 20},
       "N",
       "add all 30 level-3 routines at order N"},
      {{"vectors", FIELD_INTEGER, &request->vector_routines, .low = 8, .high = 1 << 15},
       "N",
       "add all of levels 1 and 2, on N*N elements, plain and strided"},
      {{"lapack", FIELD_INTEGER, &request->lapack_routines, .low = 1, .high = 1 << 15},
       "N",
       "add the routines of LAPACK at order N"},
      {{"random", FIELD_INTEGER, &request->random_calls, .low = 1, .high = 10000},
       "COUNT",
       "judge the routing on random calls; with --resident, the kernel rules"},
      {{"seed", FIELD_INTEGER, &request->seed, .high = INT32_MAX}, "N", "for --random (1)"},
      {{"repeats", FIELD_INTEGER, &request->repeats, .low = 1, .high = 101},
       "N",
       "runs of each call, fewer of a slow one (9)"},
      {{"resident", .target = &request->resident},
       NULL,
       "time cuBLAS and the in-house kernels on operands on the device"},
      {{"no-cpu", .target = &request->without_cpu}, NULL, "leave the CPU library out"},
      {{"no-nvblas", .target = &request->without_nvblas}, NULL, "leave NVBLAS out"},
      {{"overhead", .target = &request->overhead}, NULL, "time only the cost of a declined call"},
      {{"json", .target = &request->json}, NULL, "print one JSON object"}};
  return cli_parse(
      argc, argv,
      &(struct cli_syntax){
          "[CALL...]",
          "Times calls on the CPU library, on NVBLAS and on switchblas with the GPU started, and\n"
          "checks every result. The floor is the longest of a call's upload, its download, both\n"
          "at once, and cuBLAS's or cuSOLVER's time on resident operands. A CALL is written:\n"
          "dgemm m=4096 n=4096 k=256",
          options, COUNT_OF(options)});
}

int command_bench(int argc, char **argv) {
  struct request request = {.seed = 1, .repeats = 9};
  int first = read_request(argc, argv, &request);
  struct bench bench = {.repeats = (int)request.repeats,
                        .routing = request.random_calls > 0,
                        .without_cpu = request.without_cpu};
  if (bench.routing && bench.without_cpu)
    cli_usage_error("--random and --no-cpu do not go together");
  list_calls(&request, argc - first, argv + first, &bench);
  if (request.resident) {
    if (request.overhead) cli_usage_error("--overhead and --resident do not go together");
    for (int i = 0; i < bench.count; i++) {
      const struct call *call = &bench.results[i].call;
      if (call_family(call))
        cli_usage_error("--resident takes no LAPACK: %s", cli_call_words(call));
    }
    int wrong = bench_resident(&bench, request.json);
    free(bench.results);
    if (wrong) cli_fail("%d of %d calls gave a wrong result", wrong, bench.count);
    return EXIT_FINE;
  }
  bench.cpu = cli_cpu();
  cli_check_cpu_kernel(bench.cpu);
  struct library library;
  load_library(&library);
  if (request.overhead) {
    bench_overhead(bench.cpu, &library, request.json);
    free(bench.results);
    return EXIT_FINE;
  }

  bool on_cuda = node_may_have_gpu() && !*settings_get()->plugin;
  if (on_cuda && !request.without_nvblas && !bench.routing) bench_nvblas(&bench);
  struct workload workload;
  workload_open(&workload, cli_cpu());
  if (node_may_have_gpu()) {
    measure_floors(&bench, &workload);
    library.start_gpu();
  }
  if (!request.json) bench_print_heading(&bench);
  int wrong = 0;
  for (struct result *result = bench.results; result < bench.results + bench.count; result++) {
    time_call(&bench, &library, &workload, result);
    wrong += result_is_wrong(result);
    if (!request.json) bench_print_row(&bench, result);
  }
  if (request.json) bench_print_json(&bench);
  if (!request.json && bench.routing) bench_print_routing(&bench);
  workload_close(&workload);
  free(bench.results);
  if (wrong) cli_fail("%d of %d calls gave a wrong result", wrong, bench.count);
  return EXIT_FINE;
}
