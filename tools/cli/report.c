#include <inttypes.h>
#include <stdio.h>

#include "tools/cli/cli.h"
#include "tools/cli/log_reader.h"

static void add_entry(void *summary, const struct log_entry *entry) {
  summary_add(summary, &entry->row);
}

static void print_json(const struct summary *summary) {
  const char *separator = "";
  printf("{\"rows\":[");
  for (int i = 0; i < SUMMARY_ROWS; i++) {
    struct summary_row row = summary_row(summary, i);
    if (!row.totals.calls) continue;
    printf("%s\n{\"routine\":\"%s\",\"backend\":\"%s\",\"reason\":\"%s\",\"calls\":%" PRIu64
           ",\"seconds\":%.9g,\"flops\":%.0f}",
           separator, routine_name(row.routine), backend_names[row.backend],
           reason_names[row.reason], row.totals.calls, row.totals.seconds, row.totals.flops);
    separator = ",";
  }
  printf("\n]}\n");
}

int command_report(int argc, char **argv) {
  static struct summary summary;
  static char table[SUMMARY_TEXT_BYTES];
  bool json = false;
  struct cli_option options[] = {{{"json", .target = &json}, NULL, "print one JSON object"}};
  int first = cli_parse(
      argc, argv,
      &(struct cli_syntax){"LOG...",
                           "Sums up logs written with SWITCHBLAS_LOG=calls or summary, by routine, "
                           "back end\nand reason. A LOG of - is standard input.",
                           options, COUNT_OF(options)});
  if (first == argc) cli_usage_error("no log is given");
  int64_t entries = 0;
  for (int i = first; i < argc; i++) entries += log_read(argv[i], add_entry, &summary);
  if (entries == 0)
    cli_fail("no calls are logged there; run the program with SWITCHBLAS_LOG=calls");
  if (json) {
    print_json(&summary);
  } else {
    struct text text = text_in(table, sizeof table);
    summary_print(&summary, &text);
    fputs(table, stdout);
  }
  return EXIT_FINE;
}
