#include "tools/cli/explain_answer.h"

#include <inttypes.h>

#include "src/offload/offload.h"
#include "src/route/start_cost.h"
#include "src/runtime/kernel_setting.h"
#include "src/settings/environment.h"
#include "src/tile/packing.h"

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

static void explain_route(const struct route_facts *facts, const struct call *call,
                          const struct route *route, struct text *why) {
  int routine = call_routine(call);
  if (route->action == ROUTE_NOWHERE) {
    text_add(why, "LAPACK takes no operand in device memory, so the error handler is called");
  } else if (route->reason == REASON_FORCED && route_is_turned_off(facts->settings, routine)) {
    text_add(why, "%sLAPACK is 0", SETTINGS_PREFIX);
  } else if (route->reason == REASON_FORCED) {
    text_add(why, "%sBACKEND is %s for this routine", SETTINGS_PREFIX,
             backend_names[route->backend]);
  } else if (route->reason == REASON_MIN_SIZE) {
    text_add(why, "the cube root of the volume is %s %sMIN_SIZE=%" PRId64,
             route->action == ROUTE_GPU ? "at least" : "below", SETTINGS_PREFIX,
             route_min_size(facts->settings, routine));
  } else if (route->reason == REASON_PROFILE) {
    explain_profile(&route->choice, facts->profile, why);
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

// The log names the variant of a call's largest step that one runs, which for trsm may be a gemm.
static struct engine engine_for(const struct device_api *api, const struct plan *plan,
                                const struct call *tile, const struct schedule *schedule) {
  static _Alignas(256) char arena[512];  // Stands in for the device's, whose alignment counts.
  struct engine engine = engine_choose(api, NULL, plan, tile);
  if (schedule->step_count && engine.kernel != DEVICE_CUBLAS)
    engine = (struct engine){DEVICE_CUBLAS};
  double most_flops = 0;
  for (int64_t i = 0; i < schedule->step_count; i++) {
    struct call call = schedule->steps[i].call;
    if (call_flops(&call) <= most_flops) continue;
    const int64_t *offsets = schedule->steps[i].offsets;
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++)
      call.operands[operand].data = arena + (offsets[operand] == offsets[OPERAND_C] ? 0 : 256);
    const struct engine of_step = engine_choose(api, NULL, plan, &call);
    if (of_step.kernel == DEVICE_CUBLAS) continue;
    engine = of_step;
    most_flops = call_flops(&call);
  }
  return engine;
}

static void explain_engine(const struct plan *plan, const struct schedule *schedule,
                           struct answer *answer) {
  const struct device_api *api = plugin_for(plan);
  struct engine engine = engine_for(api, plan, &answer->tile, schedule);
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

void question_open_gpu(struct question *question) {
  struct error error;
  if (!question->may_open) return;
  question->may_open = false;
  question->has_gpu = cli_open_gpu(&question->gpu, &error);
  if (!question->has_gpu) question->gpu = (struct gpu){0};
}

// Those of a process whose GPU is running, if it has one, with the routine's code loaded.
static struct route_facts facts_of(const struct question *question) {
  return (struct route_facts){.settings = settings_get(),
                              .thread_backend = SETTING_UNSET,
                              .is_resident = question->resident,
                              .threads = question->threads,
                              .sharing = question->sharing,
                              .profile = &question->found->profile,
                              .may_have_gpu = question->has_gpu,
                              .gpu_is_ready = question->has_gpu,
                              .gpu_obstacle = REASON_NO_GPU,
                              .routine_is_loaded = true,
                              .has_waited_for_start = true};
}

static enum first_call first_call_of(struct route_facts facts, const struct call *call) {
  bool is_eager = facts.settings->eager && route_may_start_in_background(facts.settings);
  facts.gpu_is_ready = facts.routine_is_loaded = facts.has_waited_for_start = false;
  facts.gpu_obstacle = is_eager ? REASON_STARTING : REASON_NOT_STARTED;
  enum route_action action = route_decide(&facts, call).action;
  if (action == ROUTE_WAIT_FOR_START) return FIRST_CALL_WAITS;
  return action == ROUTE_CPU_WHILE_STARTING ? FIRST_CALL_STARTS : FIRST_CALL_STAYS;
}

static struct call tile_on_device(const struct cut *cut) {
  static _Alignas(256) char elsewhere;
  struct call tile = cut->tile;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_storage(&tile, operand) == STORAGE_VECTOR) continue;
    tile.operands[operand].ld = packed_ld(tile.precision, call_block(&tile, operand).rows);
  }
  // A tile of trmm has an output of its own.
  if (tile.operation == OPERATION_TRMM) tile.operands[OPERAND_B].data = &elsewhere;
  return tile;
}

// Goes as far into a call on host memory as the library does before it moves any data.
static void preview(struct question *question, const struct call *call, struct answer *answer,
                    struct offload *offload) {
  struct gpu *gpu = &question->gpu;
  int64_t cap = settings_get()->gpu_memory.bytes;
  gpu->capacity = cap ? cap : INT64_MAX / 2;
  if (gpu->device) gpu_share_memory(gpu, question->sharing.ranks_on_gpu);
  struct cut cut;
  offload_preview(gpu, call, &answer->route.choice.plan, &cut, offload);
  if (offload->status == OFFLOAD_DONE) {
    answer->tile = tile_on_device(&cut);
  } else if (answer->route.action == ROUTE_GPU) {
    answer->route.action = ROUTE_CPU;
    answer->route.reason = offload_reason(offload->status);
    text_format(answer->why, sizeof answer->why, "%s", offload->error.text);
  }
}

struct answer answer_for(struct question *question, const struct call *call) {
  struct route_facts facts = facts_of(question);
  if (!question->resident && route_decide(&facts, call).action == ROUTE_GPU) {
    question_open_gpu(question);
    facts = facts_of(question);
  }
  struct answer answer = {route_decide(&facts, call), .tile = *call};
  struct route *route = &answer.route;
  // The predictions are shown even where they did not decide. The tuner measures nothing small.
  if (!question->resident) route_predict(&facts, call, route);
  if (call_flops(call) < ROUTE_FLOOR_FLOPS)
    route->choice.cpu_seconds = route->choice.gpu_seconds = 0;
  struct text why = text_in(answer.why, sizeof answer.why);
  explain_route(&facts, call, route, &why);
  answer.first_call = first_call_of(facts, call);
  answer.start_seconds = start_cost_seconds(&facts);

  struct offload offload = {0};
  if (!question->resident && !call_is_trivial(call)) preview(question, call, &answer, &offload);
  if (call_family(call)) {
    answer.backend = backend_names[BACKEND_CUSOLVER];
    text_format(answer.rule, sizeof answer.rule, "LAPACK has cuSOLVER alone");
  } else {
    explain_engine(&route->choice.plan, &offload.schedule, &answer);
  }
  offload_discard(&offload);
  if (route->action != ROUTE_GPU) {
    answer.backend = route->action == ROUTE_NOWHERE ? NULL : backend_names[BACKEND_CPU];
    answer.variant = NULL;
  }
  return answer;
}
