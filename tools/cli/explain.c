#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/dispatch/payoff.h"
#include "src/runtime/kernel_setting.h"
#include "src/runtime/node.h"
#include "src/runtime/placement.h"
#include "src/settings/environment.h"
#include "src/tile/cut.h"
#include "src/tile/packing.h"
#include "src/tile/tiling.h"
#include "tools/cli/cli.h"

struct question {
  const struct found_profile *found;
  int threads, ranks_on_gpu;
  bool resident;
  bool has_gpu;  // Taken on trust when the user names the profile.
};

struct answer {
  struct route route;
  const char *backend;
  char why[512];
  char rule[256];
  const char *variant;  // NULL for cuBLAS.
  char about[256];      // The variant, in words.
  struct call tile;     // As it lies on the device.
};

static void explain_profile(const struct choice *choice, const struct profile *profile,
                            struct text *why) {
  if (choice->basis == BASIS_NOT_LISTED) {
    text_add(why, profile->has_gpu ? "the profile does not list this routine for these threads"
                                   : "the profile is for a node without a GPU");
  } else if (choice->basis == BASIS_MIN_SIZE) {
    text_add(why, "the cube root of the volume is %s the profile's min_size=%" PRId64,
             choice->use_gpu ? "at least" : "below", choice->min_size);
  } else {
    text_add(why, "the GPU's time * %.3g + %g us is %s the CPU's, by ", choice->margin,
             profile->gpu.margin_microseconds, choice->use_gpu ? "under" : "not under");
    if (!choice->shape) text_add(why, "the profile's costs");
    if (choice->shape) text_add(why, "the measured shape %s", cli_call_words(&choice->shape->call));
  }
}

static void explain_route(const struct question *question, const struct call *call,
                          const struct route *route, struct text *why) {
  if (route->reason == REASON_FORCED) {
    text_add(why, "%sBACKEND is %s for this routine", SETTINGS_PREFIX,
             backend_names[route->backend]);
  } else if (route->reason == REASON_MIN_SIZE) {
    text_add(why, "the cube root of the volume is %s %sMIN_SIZE=%" PRId64,
             route->use_gpu ? "at least" : "below", SETTINGS_PREFIX,
             route_min_size(settings_get(), call_routine(call)));
  } else if (route->reason == REASON_PROFILE) {
    explain_profile(&route->choice, &question->found->profile, why);
  } else {
    text_add(why, "%s", reason_for_cpu(route->reason));
  }
}

// Only the plugin knows its variants. Loading it needs no GPU, but is slow.
static const struct device_api *plugin_for(const struct plan *plan) {
  static const char *const none[] = {NULL};
  static const struct device_api without_kernels = {.kernels = none};
  bool names_kernel = plan->kernel || plan->backend == BACKEND_KERNEL;
  for (int i = 0; i < plan->rule_count; i++)
    names_kernel |= !text_equal(plan->rules[i].engine, "cublas");
  struct error error;
  const struct device_api *api =
      names_kernel ? plugin_load(setting_or_null(settings_get()->plugin), &error) : NULL;
  static bool warned;
  if (names_kernel && !warned) {
    warned = true;
    if (!api) message_warn("answering as if there were no in-house kernels: %s", error.text);
    if (api) kernel_setting_check(settings_get(), api);
  }
  return api ? api : &without_kernels;
}

static void explain_engine(const struct plan *plan, struct answer *answer) {
  const struct device_api *api = plugin_for(plan);
  struct engine engine = engine_choose(api, NULL, plan, &answer->tile);
  struct text text = text_in(answer->rule, sizeof answer->rule);
  answer->backend = backend_names[engine.kernel == DEVICE_CUBLAS ? BACKEND_CUBLAS : BACKEND_KERNEL];
  if (engine.kernel != DEVICE_CUBLAS && api->describe) {
    struct text about = text_in(answer->about, sizeof answer->about);
    answer->variant = api->kernels[engine.kernel];
    api->describe(engine.kernel, &about);
  }
  if (engine.rule) {
    rule_print(engine.rule, &text);
  } else if (engine.kernel != DEVICE_CUBLAS && plan->waits_for_launches && !plan->kernel &&
             plan->backend != BACKEND_KERNEL) {
    text_add(&text, "so short a call gains from a variant's quicker launch");
  } else if (engine.kernel != DEVICE_CUBLAS) {
    text_add(&text, "the settings ask for %s", api->kernels[engine.kernel]);
  } else {
    text_add(&text, plan->backend == BACKEND_CUBLAS ? "the settings ask for cuBLAS"
                                                    : "none applies, so cuBLAS");
  }
}

// An estimate is made from the GPU's own properties, so this starts the GPU for one.
static void ask_about_this_node(struct question *question) {
  if (!node_profile()) cli_fail("out of memory");
  question->threads = node_threads();
  question->has_gpu = node_may_have_gpu() || node_profile()->origin == PROFILE_GIVEN;
  if (question->has_gpu && node_profile()->origin == PROFILE_ESTIMATED) {
    struct gpu gpu;
    struct error error;
    question->has_gpu = cli_open_gpu(&gpu, &error);
    if (question->has_gpu) {
      node_learn_gpu(&gpu.properties);
      gpu_close(&gpu);
    }
  }
  question->found = node_profile();
}

static struct answer answer_for(const struct question *question, const struct call *call) {
  struct answer answer = {route_by_settings(settings_get(), SETTING_UNSET, call), .tile = *call};
  struct route *route = &answer.route;
  route->is_resident = question->resident;
  route->sharing.ranks_on_gpu = question->ranks_on_gpu;
  if (question->ranks_on_gpu > 1) route->sharing.copy_threads = question->threads;
  route_by_profile(settings_get(), &question->found->profile, call, question->threads, route);
  if (!question->has_gpu && (route->use_gpu || route->reason == REASON_PROFILE)) {
    route->use_gpu = false;
    route->reason = REASON_NO_GPU;
  }
  // The tuner measures nothing this small.
  if (call_flops(call) < ROUTE_FLOOR_FLOPS)
    route->choice.cpu_seconds = route->choice.gpu_seconds = 0;
  struct text why = text_in(answer.why, sizeof answer.why);
  explain_route(question, call, route, &why);

  struct cut cut;
  int64_t cap = settings_get()->gpu_memory.bytes;
  if (!question->resident && !call_is_trivial(call) &&
      tiling_cut(call, &route->choice.plan, cap ? cap : INT64_MAX, &cut)) {
    answer.tile = cut.tile;
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      if (call_storage(call, operand) == STORAGE_VECTOR) continue;
      answer.tile.operands[operand].ld =
          packed_ld(call->precision, call_block(&cut.tile, operand).rows);
    }
    // A tile of trmm has an output of its own.
    static _Alignas(256) char elsewhere;
    if (call->operation == OPERATION_TRMM) answer.tile.operands[OPERAND_B].data = &elsewhere;
  }
  if (call_level(call) == LEVEL_LAPACK) {
    answer.backend = backend_names[BACKEND_CUSOLVER];
    text_format(answer.rule, sizeof answer.rule, "LAPACK has cuSOLVER alone");
  } else {
    explain_engine(&route->choice.plan, &answer);
  }
  if (!route->use_gpu && !question->resident) {
    answer.backend = "cpu";
    answer.variant = NULL;
  }
  return answer;
}

static void print_prediction(const char *engine, const struct call *call, double seconds) {
  if (seconds <= 0) return;
  printf("  %-10s %.3f ms predicted, %.0f GFLOP/s\n", engine, 1e3 * seconds,
         1e-9 * call_flops(call) / seconds);
}

static void print_text(const struct question *question, const struct call *call,
                       const struct answer *answer) {
  const struct choice *choice = &answer->route.choice;
  const struct found_profile *found = question->found;
  printf("%s\n  runs on    %s\n", cli_call_words(call), answer->backend);
  if (!question->resident) {
    printf("  because    %s\n", answer->why);
    print_prediction("cpu", call, choice->cpu_seconds);
    print_prediction("gpu", call, choice->gpu_seconds);
    printf("  threads    %d\n", question->threads);
    if (question->ranks_on_gpu > 1)
      printf("  ranks      %d share the GPU\n", question->ranks_on_gpu);
  }
  if (answer->route.use_gpu && !question->resident) {
    char staging[128];
    struct text text = text_in(staging, sizeof staging);
    staging_print(&choice->plan.staging, &text);
    printf("  tiles      m=%" PRId64 " n=%" PRId64 " k=%" PRId64 "\n  staging    %s\n",
           answer->tile.m, answer->tile.n, answer->tile.k, staging);
    if (choice->plan.cpu_share > 0)
      printf("  cpu share  about %.0f%% of the work\n", 100 * choice->plan.cpu_share);
    if (!answer->route.waits && !settings_get()->eager) {
      printf("  start      once the GPU would have saved %.2g s; until then, the CPU\n",
             payoff_start_seconds(&answer->route, &found->profile));
    }
  }
  if (answer->route.use_gpu || question->resident) {
    printf("  rule       %s\n", answer->rule);
    if (answer->variant) printf("  variant    %s: %s\n", answer->variant, answer->about);
  }
  printf("  profile    %s%s%s\n", found->path, *found->path ? ": " : "", cli_origin_phrase(found));
}

static void print_json(const struct question *question, const struct call *call,
                       const struct answer *answer) {
  const struct choice *choice = &answer->route.choice;
  const char *const strings[][2] = {
      {"backend", answer->backend},
      {"reason", question->resident ? NULL : reason_names[answer->route.reason]},
      {"why", question->resident ? NULL : answer->why},
      {"rule", answer->rule},
      {"kernel", answer->variant},
      {"profile", setting_or_null(question->found->path)},
      {"profile_origin", cli_origin_name(question->found)}};
  printf("{");
  cli_print_json_call(call);
  for (int i = 0; i < COUNT_OF(strings); i++) {
    printf(",");
    cli_print_json_string(strings[i][0], strings[i][1]);
  }
  printf(",\"threads\":%d,\"tile\":[%" PRId64 ",%" PRId64 ",%" PRId64 "]", question->threads,
         answer->tile.m, answer->tile.n, answer->tile.k);
  if (choice->cpu_seconds > 0 && !question->resident) {
    printf(",\"cpu_seconds\":%.6g,\"gpu_seconds\":%.6g}\n", choice->cpu_seconds,
           choice->gpu_seconds);
  } else {
    printf(",\"cpu_seconds\":null,\"gpu_seconds\":null}\n");
  }
}

int command_explain(int argc, char **argv) {
  static struct found_profile given;
  char path[PATH_MAX] = "";
  int64_t threads = 0;
  int64_t ranks = 0;
  bool json = false;
  struct question question = {.found = &given, .has_gpu = true};
  struct cli_option options[] = {
      {{"profile", FIELD_STRING, path, .high = PATH_MAX},
       "FILE",
       "answer for the node that this profile describes"},
      {{"threads", FIELD_INTEGER, &threads, .low = 1, .high = PROFILE_MAX_THREADS},
       "N",
       "cores at hand; by default this process's, or all of the profile's"},
      {{"ranks", FIELD_INTEGER, &ranks, .low = 1, .high = 65536},
       "N",
       "ranks that share the GPU; by default from the launcher, or 1"},
      {{"resident", .target = &question.resident},
       NULL,
       "show only which GPU engine takes operands that are on the device"},
      {{"json", .target = &json}, NULL, "print a JSON object for each call, one a line"}};
  int first = cli_parse(
      argc, argv,
      &(struct cli_syntax){"CALL...",
                           "Shows where each call would run, by the SWITCHBLAS_ settings and the "
                           "profile.\nA CALL is written: dgemm m=4096 n=4096 k=256 transa=T",
                           options, COUNT_OF(options)});
  int count;
  struct call *calls = cli_parse_calls(argc - first, argv + first, &count);
  if (count == 0) cli_usage_error("no call is given");

  if (*path) {
    if (!profile_take_file(path, &given)) cli_fail("%s", given.complaint.text);
    const struct profile *profile = &given.profile;
    question.threads =
        profile->has_gpu ? profile->thread_costs[profile->section_count - 1].threads : 1;
  } else {
    ask_about_this_node(&question);
  }
  question.ranks_on_gpu = ranks ? (int)ranks : placement_sharing().ranks_on_gpu;
  if (threads) question.threads = (int)threads;
  for (int i = 0; i < count; i++) {
    struct answer answer = answer_for(&question, &calls[i]);
    if (i > 0 && !json) printf("\n");
    (json ? print_json : print_text)(&question, &calls[i], &answer);
  }
  free(calls);
  return *question.found->complaint.text ? EXIT_FAILED : EXIT_FINE;
}
