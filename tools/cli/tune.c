#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/file.h"
#include "src/base/replace.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"
#include "tools/cli/cli.h"
#include "tools/cli/log_reader.h"
#include "tools/cli/tune_output.h"
#include "tools/cli/tune_starts.h"
#include "tools/cli/used_shapes.h"

static const double quick_seconds = 25;
static const double kernel_seconds = 30;
static const double sharing_seconds = 20;
static const double full_seconds = 180;
static const double starts_share = 0.08;  // Of a whole tuning.
// Kept back for closing the GPU and for a last measurement that overruns.
static const double reserve_share = 0.02;
static const double reserve_seconds = 0.4;

struct request {
  char out[PATH_MAX], log[PATH_MAX];
  double budget;
  bool quick, kernels, sharing, if_missing, json;
};

// A SWITCHBLAS_PROFILE that does not exist yet and has no extension is meant as a shared folder.
static bool names_folder(const char *path, bool is_setting) {
  if (access(path, F_OK) == 0) return file_is_folder(path);
  return !*basename(path) || (is_setting && !strchr(basename(path), '.'));
}

// The file to write: --out, else SWITCHBLAS_PROFILE, else in the user's folder.
static void choose_destination(const struct request *request, const struct identity *node,
                               char path[PATH_MAX]) {
  char folder[PATH_MAX];
  const char *named = *request->out ? request->out : setting_or_null(settings_get()->profile);
  if (named && !names_folder(named, !*request->out)) {
    text_format(path, PATH_MAX, "%s", named);
    return;
  }
  if (!named && !profile_user_folder(folder)) cli_fail("HOME is not set; give --out");
  char name[NAME_MAX];
  identity_file_name(node, name, sizeof name);
  if (!named) named = folder;
  text_format(path, PATH_MAX, "%s%s%s", named, *basename(named) ? "/" : "", name);
}

static void require_same_node(const char *path, const struct identity *other,
                              const struct identity *node) {
  if (identity_equal(other, node)) return;
  cli_fail("%s is for another type of node (%s, %d cores, GPU %s, %s %s); tune this one with --out",
           path, other->processor, (int)other->cores, other->gpu, other->cpu_library,
           other->cpu_kernel);
}

// A site-wide setting must not let a login node replace the compute nodes' profile.
static void spare_other_nodes(const char *path, const struct identity *node) {
  static struct profile old;
  struct error error;
  if (profile_read(path, &old, &error)) require_same_node(path, &old.identity, node);
}

static bool is_tuned(const char *path, const struct identity *node) {
  static struct profile old;
  struct error error;
  return profile_read(path, &old, &error) && identity_equal(&old.identity, node);
}

static void warn_about_skipped(const struct skipped_routines *skipped) {
  if (!skipped->line_count) return;
  char words[SKIPPED_TEXT_CAPACITY];
  struct text text = text_in(words, sizeof words);
  skipped_print(skipped, &text);
  message_warn("warning: the new profile will lack the old one's %s", words);
}

// The profile that --from, --kernels or --sharing refines: the one at the destination, else the one
// in use.
static void load_base(const char *destination, struct profile *profile) {
  const struct identity node = profile->identity;
  struct error error;
  if (access(destination, F_OK) == 0) {
    if (!profile_read(destination, profile, &error)) cli_fail("%s", error.text);
    require_same_node(destination, &profile->identity, &node);
  } else {
    const struct found_profile *found = node_profile();
    if (!found || found->origin > PROFILE_OWN) {
      cli_fail("this node has no profile to refine; run 'switchblas tune' first");
    }
    require_same_node(found->path, &found->profile.identity, &node);
    *profile = found->profile;
  }
  if (!profile->has_gpu || !node_may_have_gpu())
    cli_fail("without a GPU there is nothing to refine");
  warn_about_skipped(&profile->skipped);
}

// The old file may hold someone's edits.
static void keep_previous(const char *path) {
  char backup[PATH_MAX];
  struct error error;
  size_t length = 0;
  if (access(path, F_OK) != 0) return;
  char *content = file_read(path, PROFILE_MAX_BYTES, &length, &error);
  text_format(backup, sizeof backup, "%s.bak", path);
  if (!content || (length > 0 && !file_replace(backup, content, length, &error))) {
    cli_fail("cannot keep a copy of %s: %s", path, error.text);
  }
  if (length > 0) message_warn("the previous file is kept as %s", backup);
  free(content);
}

// Says what refining left out.
static void check_refinement(const struct tuning *tuning, const struct used_shapes *used) {
  if (tuning->samples == 0) cli_fail("no shape fits in the time; give a larger --budget");
  if (tuning->samples < used->count) {
    message_warn("%d of the log's %d shapes did not fit in the time or the profile",
                 used->count - tuning->samples, used->count);
  }
  for (int i = 0; i < used->count; i++) {
    if (used->shapes[i].threads <= tuning->threads) continue;
    message_warn("the program had %d threads, but only %d are at hand; shapes count for those only",
                 used->shapes[i].threads, tuning->threads);
    return;
  }
}

static void warn_about_conditions(const struct cpu_blas *cpu, const struct identity *node) {
  cli_check_cpu_kernel(cpu);
  if (node_may_have_gpu() && node_threads() < node->cores) {
    message_warn(
        "warning: only %d of the node's %d cores are at hand, so programs that use more get "
        "cautious guesses; check OPENBLAS_NUM_THREADS and the job's binding",
        node_threads(), (int)node->cores);
  }
}

static _Noreturn void fail_without_gpu(const struct error *error) {
  cli_fail("cannot use the GPU: %s; nothing is written", error->text);
}

static void measure_starts(double seconds, struct profile *profile) {
  if (tune_starts(seconds, &profile->gpu)) return;
  struct gpu gpu;
  struct error error = {"a process that started it failed, and 'switchblas check' may show why"};
  cli_open_gpu(&gpu, &error);
  fail_without_gpu(&error);
}

static void measure(const struct request *request, double deadline, struct used_shapes *used,
                    struct tuning *tuning) {
  struct gpu gpu;
  struct timer timer;
  struct progress progress = {.began = clock_seconds()};
  progress_show(&progress, "starting the GPU", deadline - progress.began);
  if (!*request->log && !request->kernels)
    measure_starts(starts_share * request->budget, tuning->profile);
  struct error error;
  if (!cli_open_gpu(&gpu, &error)) fail_without_gpu(&error);
  tuning->threads = (int)min64(node_threads(), PROFILE_MAX_THREADS);
  tuning->seconds = (deadline - clock_seconds()) * (1 - reserve_share) - reserve_seconds;
  tuning->report = progress_show;
  tuning->report_context = &progress;
  timer_open(&timer, cli_cpu(), &gpu);
  tuning->timer = &timer;
  bool tuned = *request->log ? tune_shapes(tuning, used->shapes, used->count)
                             : (request->kernels ? tune_kernels_alone : tune_profile)(tuning);
  tuning->timer = NULL;
  progress_end();
  if (!tuned) cli_fail("%s; nothing is written", timer.error.text);
  timer_close(&timer);
  gpu_close(&gpu);
}

static void read_request(int argc, char **argv, struct request *request) {
  struct cli_option options[] = {
      {{"quick", .target = &request->quick}, NULL, "take 25 seconds instead of 3 minutes"},
      {{"budget", FIELD_NUMBER, &request->budget, .low = 1, .high = 86400},
       "SECONDS",
       "take at most this long, after reading any log"},
      {{"out", FIELD_STRING, request->out, .high = PATH_MAX},
       "FILE",
       "a file or folder; else SWITCHBLAS_PROFILE, else ~/.config/switchblas"},
      {{"from", FIELD_STRING, request->log, .high = PATH_MAX},
       "LOG",
       "refine the node's profile on the calls in a SWITCHBLAS_LOG=calls log"},
      {{"kernels", .target = &request->kernels},
       NULL,
       "renew only the kernel rules of the node's profile, in 30 seconds"},
      {{"sharing", .target = &request->sharing},
       NULL,
       "renew only its costs of starting and of sharing the GPU, in 20 seconds"},
      {{"if-missing", .target = &request->if_missing},
       NULL,
       "do nothing if this type of node has its profile there, or on a node's other ranks"},
      {{"json", .target = &request->json}, NULL, "print the result as one JSON object"}};
  cli_parse(argc, argv,
            &(struct cli_syntax){NULL,
                                 "Measures the CPU library and the GPU, and writes the profile for "
                                 "this type of node.\nRun it on an idle node, with all cores.",
                                 options, COUNT_OF(options)});
  if (request->kernels && *request->log) cli_usage_error("--kernels and --from do not go together");
  if (request->sharing && (request->kernels || *request->log))
    cli_usage_error("--sharing goes with neither --kernels nor --from");
  if (request->budget == 0 && request->sharing) request->budget = sharing_seconds;
  if (request->budget == 0 && request->kernels) request->budget = kernel_seconds;
  if (request->budget == 0) request->budget = request->quick ? quick_seconds : full_seconds;
  if (request->quick) request->budget = fmin(request->budget, quick_seconds);
}

int command_tune(int argc, char **argv) {
  static struct request request;
  static struct profile profile;
  static struct used_shapes used;
  read_request(argc, argv, &request);
  if (*request.log) {
    log_read(request.log, used_shapes_note, &used, NULL);
    if (!used.count)
      cli_fail("%s has no large calls; write it with SWITCHBLAS_LOG=calls", request.log);
  }
  double began = clock_seconds();  // A long log must not use up the budget.
  char path[PATH_MAX];
  struct error error;
  const struct cpu_blas *cpu = cli_cpu();
  node_identify(&profile.identity);
  choose_destination(&request, &profile.identity, path);
  if (request.if_missing && (node_job_place().rank > 0 || is_tuned(path, &profile.identity))) {
    tune_print_skipped(path, node_job_place().rank > 0, request.json);
    return EXIT_FINE;
  }
  warn_about_conditions(cpu, &profile.identity);
  if (*request.log || request.kernels || request.sharing) load_base(path, &profile);
  if (!*request.out) spare_other_nodes(path, &profile.identity);
  if (!file_can_replace(path, &error)) cli_fail("%s", error.text);

  struct tuning tuning = {.profile = &profile};
  if (request.sharing) {
    measure_starts(request.budget, &profile);
  } else if (node_may_have_gpu()) {
    measure(&request, began + request.budget, &used, &tuning);
  }
  if (*request.log) check_refinement(&tuning, &used);
  keep_previous(path);
  if (!profile_write(path, &profile, &error)) cli_fail("%s", error.text);
  tune_print_result(&tuning, path, *request.log, request.json);
  return EXIT_FINE;
}
