#include "src/log/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/descriptors.h"
#include "src/base/file.h"
#include "src/base/message.h"
#include "src/base/process_age.h"
#include "src/base/stack.h"
#include "src/base/thread.h"
#include "src/call/call_text.h"
#include "src/log/counters.h"
#include "src/log/summary_text.h"
#include "src/settings/environment.h"

// The open log file, with enough to notice a fork or that the program closed its descriptor.
struct sink {
  const struct sink *previous;  // Kept, since another thread may still be using it.
  int descriptor;               // -1 if the file cannot be written.
  pid_t process;
  dev_t device;
  ino_t inode;
};

static const struct sink *_Atomic current_sink;

// -1 without a launcher.
static int64_t launched_rank(void) {
  static const char *const names[] = {
      "OMPI_COMM_WORLD_RANK", "MVP_COMM_WORLD_RANK", "MV2_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK",
      "FLUX_TASK_RANK",       "SLURM_PROCID"};
  int64_t number = -1;
  for (int i = 0; i < COUNT_OF(names); i++) {
    const char *value = getenv(names[i]);
    if (value && text_to_integer(value, 0, INT32_MAX, &number)) break;
  }
  return number;
}

static int64_t rank(void) { return max64(launched_rank(), 0); }

static void expand_path(const char *pattern, struct text *path) {
  char host[HOST_NAME_MAX + 1] = "";
  gethostname(host, sizeof host - 1);
  for (const char *at = pattern; *at; at++) {
    if (at[0] != '%' || !at[1] || !strchr("phr%", at[1]) || *++at == '%') {
      text_add(path, "%c", *at);
    } else if (*at == 'h') {
      text_add(path, "%s", host);
    } else {
      text_add(path, "%d", *at == 'p' ? (int)getpid() : (int)rank());
    }
  }
}

static bool is_current(const struct sink *sink) {
  struct stat status;
  return sink && sink->process == getpid() &&
         (sink->descriptor < 0 || (fstat(sink->descriptor, &status) == 0 &&
                                   status.st_dev == sink->device && status.st_ino == sink->inode));
}

// Replaces `sink`, and returns the descriptor.
static int open_sink(const char *pattern, const struct sink *sink) {
  char path[PATH_MAX];
  struct text text = text_in(path, sizeof path);
  expand_path(pattern, &text);
  struct sink *opened = malloc(sizeof *opened);
  if (!opened) return -1;
  // Opening a pipe that nobody reads must not hang the program.
  int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
  int cause = errno;
  struct stat status = {0};
  if (descriptor >= 0 && fstat(descriptor, &status) == 0) fcntl(descriptor, F_SETFL, O_APPEND);
  *opened = (struct sink){sink, descriptor, getpid(), status.st_dev, status.st_ino};
  if (!atomic_compare_exchange_strong(&current_sink, &sink, opened)) {
    if (descriptor >= 0) close(descriptor);
    free(opened);
    return sink->descriptor;
  }
  if (descriptor < 0) {
    message_warn("%sLOG_FILE: cannot write %s: %s; nothing is logged", SETTINGS_PREFIX, path,
                 strerror(cause));
  }
  return descriptor;
}

static int log_descriptor(void) {
  const char *pattern = settings_get()->log_file;
  if (!*pattern || text_equal(pattern, "stderr")) return descriptors_standard_error();
  const struct sink *sink = atomic_load(&current_sink);
  if (is_current(sink)) return sink->descriptor;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  unsigned reserved = descriptors_reserve_standard();
  int descriptor = open_sink(pattern, sink);
  descriptors_release_standard(reserved);
  thread_restore_interrupts(&interrupts);
  return descriptor;
}

static void write_log(const struct text *text) {
  static atomic_bool warned;
  int descriptor = log_descriptor();
  if (descriptor < 0 || file_write_all(descriptor, text->data, text->length)) return;
  if (!atomic_exchange(&warned, true)) message_warn("cannot write the log: %s", strerror(errno));
}

struct entry {
  const struct outcome *outcome;
  int threads;
  const struct call *call;  // NULL for a routine that is not taken, which has the rest.
  const char *routine;
  int64_t m, n;
};

static void print_untaken(const struct entry *entry, struct text *line) {
  text_add(line, "\"routine\":\"%s\",\"m\":%lld,\"n\":%lld,\"k\":%lld,\"layout\":\"column\"",
           entry->routine, (long long)entry->m, (long long)entry->n,
           (long long)min64(entry->m, entry->n));
}

static void write_entry(void *argument) {
  const struct entry *entry = argument;
  const struct outcome *outcome = entry->outcome;
  char buffer[1024];
  struct text line = text_in(buffer, sizeof buffer);
  text_add(&line, "{");
  entry->call ? call_print_json(entry->call, &line) : print_untaken(entry, &line);
  text_add(&line, ",\"symbol\":\"%s\"", spelling_apply(outcome->spelling, outcome->symbol).name);
  if (outcome->batch.calls)
    text_add(&line, ",\"batch\":%llu", (unsigned long long)outcome->batch.calls);
  for (int i = 0; i < outcome->gpu_count; i++) {
    text_add(&line, "%s%d%s", i ? " " : ",\"gpus\":\"", outcome->gpus[i],
             i == outcome->gpu_count - 1 ? "\"" : "");
  }
  int64_t launched = launched_rank();
  if (launched >= 0) text_add(&line, ",\"rank\":%d", (int)launched);
  if (outcome->backend == BACKEND_KERNEL) text_add(&line, ",\"kernel\":\"%s\"", outcome->kernel);
  if (outcome->nested_seconds > 0)
    text_add(&line, ",\"nested_seconds\":%.9f", outcome->nested_seconds);
  if (outcome->within) text_add(&line, ",\"within\":\"%s\"", untaken_name_of(outcome->within).text);
  if (outcome->saved_seconds != 0)
    text_add(&line, ",\"saved_seconds\":%.9f", outcome->saved_seconds);
  text_add(&line, ",\"process\":%d,\"began\":%.6f", (int)getpid(), process_age_at(outcome->began));
  text_add(&line,
           ",\"threads\":%d,\"backend\":\"%s\",\"reason\":\"%s\",\"gpu_share\":%.3g,"
           "\"seconds\":%.9f}\n",
           entry->threads, backend_names[outcome->backend],
           entry->call ? reason_names[outcome->reason] : LOG_REASON_NOT_TAKEN, outcome->gpu_share,
           outcome->seconds);
  write_log(&line);
}

void log_call(const struct call *call, const struct outcome *outcome, int threads) {
  stack_run(write_entry, &(struct entry){outcome, threads, call});
}

void log_untaken_call(const char *routine, int64_t m, int64_t n, const struct outcome *outcome,
                      int threads) {
  stack_run(write_entry, &(struct entry){outcome, threads, NULL, routine, m, n});
}

static bool is_worth_printing(const struct summary *summary) {
  bool is_worth = summary->untaken_count > 0;
  for (int i = 0; i < SUMMARY_ROWS && !is_worth; i++) {
    struct summary_row row = summary_row(summary, i);
    is_worth =
        row.totals.calls && (routine_level(row.routine) >= LEVEL_3 || row.reason > REASON_TRIVIAL);
  }
  return is_worth;
}

bool log_print_summary(bool omits_small_calls, struct text *text) {
  struct summary *summary = calloc(1, sizeof *summary);
  if (!summary) return false;
  counters_read_all(summary);
  summary_add_wall_time(summary, process_age_at(clock_seconds()));
  text_add(text, SUMMARY_HEADING " %s (process %d", program_invocation_short_name, (int)getpid());
  if (launched_rank() >= 0) text_add(text, ", rank %d", (int)launched_rank());
  text_add(text, ")\n");
  summary_print(summary, text);
  if (omits_small_calls) {
    text_add(text, "  Small calls after a routine's first %d were not counted.\n",
             LOG_MOST_SMALL_CALLS);
  }
  bool is_worth = is_worth_printing(summary);
  free(summary);
  return is_worth;
}

static void write_summary(void *omits_small_calls) {
  char *buffer = malloc(SUMMARY_TEXT_BYTES);
  if (!buffer) return;
  struct text text = text_in(buffer, SUMMARY_TEXT_BYTES);
  if (log_print_summary(*(bool *)omits_small_calls, &text)) write_log(&text);
  free(buffer);
}

void log_summary(bool omits_small_calls) { stack_run(write_summary, &omits_small_calls); }
