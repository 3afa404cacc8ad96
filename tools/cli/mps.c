#include "tools/cli/mps.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "src/base/file.h"
#include "src/base/message.h"
#include "src/base/text.h"

enum { MOST_SECONDS_TO_STOP = 10 };

#define CONTROL_PROGRAM "nvidia-cuda-mps-control"

static void name_folder(const struct mps *mps) {
  setenv("CUDA_MPS_PIPE_DIRECTORY", mps->folder, 1);
  setenv("CUDA_MPS_LOG_DIRECTORY", mps->folder, 1);
}

static bool start_daemon(const struct mps *mps, struct error *error) {
  char output[PATH_MAX];
  text_format(output, sizeof output, "%s/output", mps->folder);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, output, O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t control;
  int failure = posix_spawnp(&control, CONTROL_PROGRAM, &actions, NULL,
                             (char *[]){CONTROL_PROGRAM, "-d", NULL}, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure)
    return error_set(error, "cannot run %s, which comes with NVIDIA's driver: %s", CONTROL_PROGRAM,
                     strerror(failure));
  int status = 1;
  waitpid(control, &status, 0);
  if (status == 0) return true;
  char words[160];
  file_read_start(output, words, sizeof words);
  return error_set(error, "%s -d failed: %s", CONTROL_PROGRAM, text_trim(words));
}

// It returns once the daemon's clients have ended, and then the daemon.
static void stop_daemon(void) {
  FILE *control = popen(CONTROL_PROGRAM, "w");  // NOLINT(cert-env33-c): a constant.
  if (!control) return;
  fputs("quit\n", control);
  pclose(control);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status, (void)kind, (void)walk;
  return remove(path);
}

static void ignore_signal(int number) { (void)number; }

// Sends the cause of a failure, or an empty one. A signal to the job must leave it and the daemon
// running until the job has ended, and it must not hold the job's output open.
static _Noreturn void keep_daemon(const struct mps *mps, int line) {
  setsid();
  const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
  const struct sigaction action = {.sa_handler = ignore_signal, .sa_flags = SA_RESTART};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &action, NULL);
  signal(SIGCHLD, SIG_DFL);
  line = fcntl(line, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  int null = open("/dev/null", O_RDWR);
  for (int standard = 0; standard <= STDERR_FILENO; standard++) dup2(null, standard);
  name_folder(mps);
  struct error error = {""};
  bool started = start_daemon(mps, &error);
  send(line, &error, sizeof error, MSG_NOSIGNAL);
  if (started) {
    for (char unused; read(line, &unused, 1) > 0;) continue;
    stop_daemon();
  }
  nftw(mps->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  _exit(0);
}

bool mps_start(struct mps *mps, struct error *error) {
  const char *parent = getenv("TMPDIR");
  if (!parent || *parent != '/' || strlen(parent) > sizeof mps->folder / 2) parent = "/tmp";
  text_format(mps->folder, sizeof mps->folder, "%s/switchblas-mps-XXXXXX", parent);
  int line[2];
  if (!mkdtemp(mps->folder) || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line) != 0)
    return error_set(error, "cannot prepare %s for MPS: %s", mps->folder, strerror(errno));
  mps->keeper = fork();
  if (mps->keeper == 0) {
    close(line[0]);
    keep_daemon(mps, line[1]);
  }
  close(line[1]);
  mps->keeper_input = line[0];
  if (recv(line[0], error, sizeof *error, MSG_WAITALL) != sizeof *error) {
    rmdir(mps->folder);
    error_set(error, "cannot start a process to keep the MPS daemon");
  }
  if (*error->text) mps_stop(mps);
  return !*error->text;
}

void mps_join(const struct mps *mps) {
  name_folder(mps);
  // The daemon has only the GPUs listed there, and numbers them from 0 for its clients.
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  if (visible && isdigit((unsigned char)*visible)) unsetenv("CUDA_VISIBLE_DEVICES");
}

void mps_stop(const struct mps *mps) {
  shutdown(mps->keeper_input, SHUT_WR);
  const struct timeval patience = {.tv_sec = MOST_SECONDS_TO_STOP};
  setsockopt(mps->keeper_input, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  char unused;
  if (read(mps->keeper_input, &unused, 1) != 0) {
    message_warn("processes still use the MPS daemon in %s; it stops when they end", mps->folder);
  } else if (mps->keeper > 0) {
    waitpid(mps->keeper, NULL, 0);
  }
  close(mps->keeper_input);
}
