#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "src/base/file.h"
#include "src/base/text.h"
#include "src/binding/run_mark.h"
#include "src/settings/environment.h"
#include "src/settings/nvblas_config.h"
#include "src/topology/topology.h"
#include "tools/cli/cli.h"
#include "tools/cli/mps.h"

static void prepend(const char *variable, const char *entry) {
  const char *old = getenv(variable);
  char *value;
  if (asprintf(&value, "%s%s%s", entry, old && *old ? ":" : "", old ? old : "") < 0) {
    cli_fail("out of memory");
  }
  setenv(variable, value, 1);
  free(value);
}

// The library reports any fault in the file.
static bool nvblas_file_asks_for_a_log(void) {
  static struct settings settings;
  struct error ignored;
  const char *path = getenv("NVBLAS_CONFIG_FILE");
  return path && nvblas_config_read(path, &settings, &ignored) && settings.log != LOG_OFF;
}

// Lets the library say that it saw no call, where its summary would have gone to the terminal.
static void mark_process(void) {
  const char *log = getenv("SWITCHBLAS_LOG");
  const char *file = getenv("SWITCHBLAS_LOG_FILE");
  char process[16];
  text_format(process, sizeof process, "%d", (int)getpid());
  if (log && text_equal(log, "summary") && (!file || !*file || text_equal(file, "stderr")))
    setenv(RUN_MARK_VARIABLE, process, 1);
}

// Reads the options, which replace the variables of the same names. Returns where the program
// begins.
static int apply_options(int argc, char **argv, bool *uses_mps) {
  int64_t backend = SETTING_UNSET;
  int64_t start = SETTING_UNSET;
  int64_t log = SETTING_UNSET;
  char profile[PATH_MAX] = "";
  char log_file[PATH_MAX] = "";
  struct cli_option options[] = {
      {{"backend", FIELD_CHOICE, &backend, .choices = backend_names},
       "NAME",
       "where calls run: auto, cpu, gpu, cublas or kernel"},
      {{"start", FIELD_CHOICE, &start, .choices = start_names},
       "WHEN",
       "lazy, or eager to start the GPU at the first call"},
      {{"profile", FIELD_STRING, profile, .high = PATH_MAX},
       "PROFILE",
       "a file, a folder or part of a shipped profile's name"},
      {{"log", FIELD_CHOICE, &log, .choices = log_names}, "KIND", "off, summary or calls"},
      {{"log-file", FIELD_STRING, log_file, .high = PATH_MAX}, "FILE", "where the log goes"},
      {{"mps", .target = uses_mps},
       NULL,
       "let the job's ranks share the GPU through a private daemon of NVIDIA's MPS"}};
  const struct cli_syntax syntax = {
      "-- PROGRAM [ARGUMENT...]",
      "Becomes PROGRAM, with switchblas preloaded into it and its "
      "children. Each process that made\n"
      "large calls or any of level 3 prints a summary as it "
      "exits,\nunless --log says otherwise. If no call was seen, a line gives the "
      "likely causes.",
      options, COUNT_OF(options), .operands_end_options = true};
  int first = cli_parse(argc, argv, &syntax);
  if (backend != SETTING_UNSET) setenv(SETTINGS_PREFIX "BACKEND", backend_names[backend], 1);
  if (start != SETTING_UNSET) setenv(SETTINGS_PREFIX "START", start_names[start], 1);
  if (log != SETTING_UNSET) setenv(SETTINGS_PREFIX "LOG", log_names[log], 1);
  if (*log_file) setenv(SETTINGS_PREFIX "LOG_FILE", log_file, 1);
  if (!*profile) return first;
  cli_resolve_profile(profile);
  char absolute[PATH_MAX];  // The program may change its folder before it reads the profile.
  if (!realpath(profile, absolute)) cli_fail("%s: %s", profile, strerror(errno));
  setenv(SETTINGS_PREFIX "PROFILE", absolute, 1);
  return first;
}

// Returns the job's status. The terminal's signals reach it by themselves.
static int pass_on_signals(pid_t job, const sigset_t *signals) {
  int status = 0;
  while (waitpid(job, &status, WNOHANG) == 0) {
    siginfo_t sender;
    int number = sigwaitinfo(signals, &sender);
    bool is_from_terminal = sender.si_code == SI_KERNEL && (number == SIGINT || number == SIGQUIT);
    if (number > 0 && number != SIGCHLD && !is_from_terminal) kill(job, number);
  }
  return status;
}

static _Noreturn void end_as(int status) {
  if (WIFEXITED(status)) exit(WEXITSTATUS(status));
  setrlimit(RLIMIT_CORE, &(struct rlimit){0});
  signal(WTERMSIG(status), SIG_DFL);
  sigset_t own;
  sigemptyset(&own);
  sigaddset(&own, WTERMSIG(status));
  sigprocmask(SIG_UNBLOCK, &own, NULL);
  raise(WTERMSIG(status));
  exit(EXIT_FAILED);
}

// Returns in a child, which is to become the job. This process outlasts it, to stop the daemon.
static void go_on_under_mps(void) {
  if (topology_job_place().ranks > 1)
    cli_fail("--mps would give each rank a daemon of its own; put 'run --mps' before the launcher");
  struct mps mps;
  struct error error;
  if (!mps_start(&mps, &error)) cli_fail("%s", error.text);
  const int numbers[] = {SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
  sigset_t signals;
  sigset_t original;
  sigemptyset(&signals);
  for (int i = 0; i < COUNT_OF(numbers); i++) sigaddset(&signals, numbers[i]);
  signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &signals, &original);
  pid_t job = fork();
  if (job < 0) cli_fail("cannot start the job: %s", strerror(errno));
  if (job == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // The one signal that cannot be passed on.
    sigprocmask(SIG_SETMASK, &original, NULL);
    mps_join(&mps);
    return;
  }
  int status = pass_on_signals(job, &signals);
  mps_stop(&mps);
  end_as(status);
}

int command_run(int argc, char **argv) {
  bool uses_mps = false;
  int first = apply_options(argc, argv, &uses_mps);
  if (first == argc) cli_usage_error("no program is given");

  char library[PATH_MAX];
  if (!file_find_installed("lib/libswitchblas-preload.so", library)) {
    cli_fail("this installation has no lib/libswitchblas-preload.so");
  }
  if (strchr(library, ':')) cli_fail("the loader cannot preload %s: it has a colon", library);
  if (uses_mps) go_on_under_mps();
  char *name = library;
  if (strchr(library, ' ')) {  // LD_PRELOAD splits at spaces; the search path does not.
    name = strrchr(library, '/');
    *name++ = '\0';
    prepend("LD_LIBRARY_PATH", library);
  }
  prepend("LD_PRELOAD", name);
  if (!nvblas_file_asks_for_a_log()) setenv("SWITCHBLAS_LOG", "summary", 0);
  mark_process();
  execvp(argv[first], argv + first);
  cli_fail("cannot run %s: %s", argv[first], strerror(errno));
}
