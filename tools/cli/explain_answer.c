#include "tools/cli/explain_answer.h"

#include <inttypes.h>

#include "src/offload/offload.h"
#include "src/route/start_cost.h"
#include "src/runtime/kernel_setting.h"
#include "src/settings/environment.h"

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
static const struct device_api *plugin_for(const struct route *route, const struct call *call) {
  static const char *const none[] = {NULL};
  static const struct device_api without_kernels = {.kernels = none};
  const struct plan *plan = &route->choice.plan;
  bool names_kernel = plan->kernel || plan->backend == BACKEND_KERNEL ||
                      (route->reason == REASON_RESIDENT && call->operation == OPERATION_GEMMT);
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

// Only the addresses' alignment and equality count, so an arena at 0 stands in for the device's.
static struct call step_on_device(const struct scheduled_step *step) {
  struct call call = step->call;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    call.operands[operand].data = (void *)(uintptr_t)step->offsets[operand];
  }
  return call;
}

// As in the log, that of the largest step that a variant runs; else that of the largest step.
static struct engine engine_for(const struct device_api *api, const struct device *device,
                                const struct plan *plan, const struct schedule *schedule) {
  struct engine engine = {DEVICE_CUBLAS};
  double most_flops = -1;
  for (int64_t i = 0; i < schedule->step_count; i++) {
    const struct call step = step_on_device(&schedule->steps[i]);
    bool has_variant = engine.kernel != DEVICE_CUBLAS;
    if (has_variant && call_flops(&step) <= most_flops) continue;
    const struct engine of_step = engine_choose(api, device, plan, &step);
    if (of_step.kernel == DEVICE_CUBLAS && (has_variant || call_flops(&step) <= most_flops))
      continue;
    engine = of_step;
    most_flops = call_flops(&step);
  }
  return engine;
}

// A call without a schedule is judged whole.
static void explain_engine(const struct gpu *gpu, const struct call *call,
                           const struct schedule *schedule, struct answer *answer) {
  const struct plan *plan = &answer->route.choice.plan;
  const struct device_api *api = plugin_for(&answer->route, call);
  struct engine engine = schedule->step_count ? engine_for(api, gpu->device, plan, schedule)
                                              : engine_choose(api, gpu->device, plan, call);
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
  } else if (engine.kernel != DEVICE_CUBLAS && (plan->kernel || plan->backend == BACKEND_KERNEL)) {
    text_add(&text, "the settings ask for %s", api->kernels[engine.kernel]);
  } else if (engine.kernel != DEVICE_CUBLAS) {
    text_add(&text, "cuBLAS has no such routine");
  } else {
    text_add(&text, plan->backend == BACKEND_CUBLAS ? "the settings ask for cuBLAS"
                                                    : "none applies, so cuBLAS");
  }
}

void question_open_gpu(struct question *question) {
  struct error error;
  if (!question->may_open) return;
  question->may_open = false;
  question->cannot_open = !cli_open_gpu(&question->gpu, &error);
  if (question->cannot_open) question->gpu = (struct gpu){0};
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
                              .gpu_is_ready = question->has_gpu && !question->cannot_open,
                              .gpu_obstacle = REASON_NO_GPU,
                              .routine_is_loaded = true,
                              .has_waited_for_start = true};
}

// Asks as a process does that has read no profile and started no GPU.
static void explain_first_call(const struct question *question, const struct call *call,
                               struct answer *answer) {
  struct route_facts facts = facts_of(question);
  bool is_eager = facts.settings->eager && route_may_start_in_background(facts.settings);
  facts.gpu_is_ready = facts.routine_is_loaded = facts.has_waited_for_start = false;
  facts.gpu_obstacle = is_eager ? REASON_STARTING : REASON_NOT_STARTED;
  facts.profile = NULL;
  facts.profile_is_named_file = question->found->origin == PROFILE_GIVEN;
  facts.profile_is_estimate = question->found->origin == PROFILE_ESTIMATED;
  struct route route = route_decide(&facts, call);
  facts.profile = question->profile_before_start;
  if (route.action == ROUTE_READ_PROFILE) route = route_decide(&facts, call);
  if (route.action == ROUTE_WAIT_FOR_START) {
    answer->first_call = FIRST_CALL_WAITS;
  } else if (is_eager || route.background == BACKGROUND_START_GPU) {
    answer->first_call = FIRST_CALL_STARTS;
  } else {
    answer->first_call = FIRST_CALL_STAYS;
  }
  answer->start_seconds = start_cost_seconds(&facts);
  answer->least_run_seconds = start_cost_least_run_seconds(&facts);
}

// Goes as far into a call on host memory as the library does before it moves any data.
static void preview(struct question *question, const struct call *call, struct answer *answer,
                    struct offload *offload) {
  struct gpu *gpu = &question->gpu;
  int64_t cap = settings_get()->gpu_memory.bytes;
  gpu->capacity = cap ? cap : GPU_UNLIMITED_BYTES;
  if (gpu->device) gpu_share_memory(gpu, question->sharing.ranks_on_gpu);
  struct cut cut;
  offload_preview(gpu, call, &answer->route.choice.plan, &cut, offload);
  if (offload->status == OFFLOAD_DONE) {
    answer->tile = cut.tile;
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
  if (!question->resident) explain_first_call(question, call, &answer);

  struct offload offload = {0};
  if (!question->resident && !call_is_trivial(call)) preview(question, call, &answer, &offload);
  if (call_family(call)) {
    answer.backend = backend_names[BACKEND_CUSOLVER];
    text_format(answer.rule, sizeof answer.rule, "LAPACK has cuSOLVER alone");
  } else {
    explain_engine(&question->gpu, call, &offload.schedule, &answer);
  }
  offload_discard(&offload);
  if (route->action != ROUTE_GPU) {
    answer.backend = route->action == ROUTE_NOWHERE ? NULL : backend_names[BACKEND_CPU];
    answer.variant = NULL;
  }
  return answer;
}
