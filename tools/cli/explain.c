// switchblas explain: its options and its output.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/runtime/node.h"
#include "tools/cli/asked_node.h"
#include "tools/cli/explain_answer.h"

static void print_prediction(const char *engine, const struct call *call, double seconds) {
  if (seconds <= 0) return;
  printf("  %-10s %.3f ms predicted, %.0f GFLOP/s\n", engine, 1e3 * seconds,
         1e-9 * call_flops(call) / seconds);
}

static void print_first_call(const struct answer *answer) {
  printf("  start      ");
  if (answer->first_call == FIRST_CALL_WAITS) {
    printf("as a first call, it waits for the GPU to start\n");
  } else if (answer->first_call == FIRST_CALL_STARTS) {
    printf("as a first call, it runs on the CPU while the GPU starts\n");
  } else {
    printf("once the GPU would have saved %.2g s", answer->start_seconds);
    if (answer->least_run_seconds > answer->start_seconds)
      printf(", and %.2g s have passed", answer->least_run_seconds);
    printf("; until then, the CPU\n");
  }
}

static void print_text(const struct question *question, const struct call *call,
                       const struct answer *answer) {
  const struct choice *choice = &answer->route.choice;
  const struct found_profile *found = question->found;
  printf("%s\n  runs on    %s\n", cli_call_words(call),
         answer->backend ? answer->backend : "nothing");
  if (!question->resident || !answer->backend) printf("  because    %s\n", answer->why);
  if (!question->resident) {
    print_prediction("cpu", call, choice->cpu_seconds);
    print_prediction("gpu", call, choice->gpu_seconds);
    printf("  threads    %d\n", question->threads);
    if (question->sharing.ranks_on_gpu > 1)
      printf("  ranks      %d share the GPU%s\n", question->sharing.ranks_on_gpu,
             question->sharing.has_mps ? " under MPS" : "");
  }
  if (answer->route.action == ROUTE_GPU && !question->resident) {
    char staging[128];
    struct text text = text_in(staging, sizeof staging);
    staging_print(&choice->plan.staging, &text);
    printf("  tiles      m=%" PRId64 " n=%" PRId64 " k=%" PRId64 "\n  staging    %s\n",
           answer->tile.m, answer->tile.n, answer->tile.k, staging);
    if (choice->plan.cpu_share > 0)
      printf("  cpu share  about %.0f%% of the work\n", 100 * choice->plan.cpu_share);
    print_first_call(answer);
  }
  if (answer->route.action == ROUTE_GPU) {
    printf("  rule       %s\n", answer->rule);
    if (answer->variant) printf("  variant    %s: %s\n", answer->variant, answer->about);
  }
  printf("  profile    %s%s%s\n", found->path, *found->path ? ": " : "", cli_origin_phrase(found));
}

static void print_json(const struct question *question, const struct call *call,
                       const struct answer *answer) {
  const struct choice *choice = &answer->route.choice;
  static const char *const starts[] = {"waits", "background", "later"};
  bool needs_start = answer->route.action == ROUTE_GPU && !question->resident;
  bool has_times = choice->cpu_seconds > 0 && !question->resident;
  struct json *tile = json_array();
  json_append(tile, json_number((double)answer->tile.m));
  json_append(tile, json_number((double)answer->tile.n));
  json_append(tile, json_number((double)answer->tile.k));
  json_print(JSON_ADD(
      cli_call_json(call), {"backend", json_string(answer->backend ? answer->backend : "none")},
      {"start", json_string(needs_start ? starts[answer->first_call] : NULL)},
      {"reason", json_string(question->resident ? NULL : reason_names[answer->route.reason])},
      {"why", json_string(question->resident && answer->backend ? NULL : answer->why)},
      {"rule", json_string(answer->rule)}, {"kernel", json_string(answer->variant)},
      {"profile", json_string(setting_or_null(question->found->path))},
      {"profile_origin", json_string(cli_origin_name(question->found))},
      {"threads", json_number(question->threads)}, {"tile", tile},
      {"cpu_seconds", json_number(has_times ? choice->cpu_seconds : NAN)},
      {"gpu_seconds", json_number(has_times ? choice->gpu_seconds : NAN)}));
}

// An estimate is made from the GPU's own properties, so this starts the GPU for one.
static void ask_about_this_node(struct question *question) {
  question->may_open = node_may_have_gpu();
  question->has_gpu = node_may_have_gpu() || node_profile()->origin == PROFILE_GIVEN;
  if (node_profile()->origin == PROFILE_ESTIMATED) question_open_gpu(question);
  if (question->gpu.device) node_learn_gpu(&question->gpu.properties);
  question->found = node_profile();
}

int command_explain(int argc, char **argv) {
  struct asked_node node = {0};
  bool json = false;
  struct question question = {.has_gpu = true};
  struct cli_option options[] = {
      {{"profile", FIELD_STRING, node.path, .high = PATH_MAX},
       "PROFILE",
       "answer for the node of this file or shipped profile, or look in this folder"},
      asked_node_threads_option(&node),
      asked_node_ranks_option(&node),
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

  asked_node_find(&node);
  question.found = node.found;
  question.profile_before_start = &node.found->profile;
  question.threads = (int)node.threads;
  if (node.is_this_node) ask_about_this_node(&question);
  question.sharing = node.sharing;
  for (int i = 0; i < count; i++) {
    struct answer answer = answer_for(&question, &calls[i]);
    if (i > 0 && !json) printf("\n");
    (json ? print_json : print_text)(&question, &calls[i], &answer);
  }
  free(calls);
  if (question.gpu.device) gpu_close(&question.gpu);
  return *question.found->complaint.text ? EXIT_FAILED : EXIT_FINE;
}
