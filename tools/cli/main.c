#include <stdio.h>
#include <string.h>

#include "src/api/switchblas.h"
#include "tools/cli/cli.h"

static const struct {
  const char *name;
  int (*run)(int argc, char **argv);
  const char *summary;
} commands[] = {
    {"run", command_run, "run a program with switchblas preloaded"},
    {"tune", command_tune, "measure this node and write its profile"},
    {"info", command_info, "show the CPU library, the GPU and the profile in use"},
    {"explain", command_explain, "show where a call would run, and why"},
    {"bench", command_bench, "time calls on OpenBLAS, NVBLAS and switchblas"},
    {"check", command_check, "verify every engine's results on this node"},
    {"report", command_report, "sum up logs"},
    {"plot", command_plot, "draw crossover maps or benchmark curves"},
};

static void print_help(FILE *stream) {
  fprintf(stream, "usage: switchblas COMMAND [OPTION...]\n\n");
  for (int i = 0; i < COUNT_OF(commands); i++) {
    fprintf(stream, "  %-9s%s\n", commands[i].name, commands[i].summary);
  }
  fprintf(stream, "\n'switchblas COMMAND --help' describes one; --version prints the version.\n");
}

static int run_command(int argc, char **argv) {
  if (argc < 2) {
    print_help(stderr);
    return EXIT_USAGE;
  }
  if (text_find(argv[1], (const char *const[]){"--help", "-h", "help", NULL}) >= 0) {
    print_help(stdout);
    return EXIT_FINE;
  }
  if (strcmp(argv[1], "--version") == 0) {
    printf("switchblas %s\n", SWITCHBLAS_VERSION);
    return EXIT_FINE;
  }
  for (int i = 0; i < COUNT_OF(commands); i++) {
    if (strcmp(argv[1], commands[i].name) == 0) return commands[i].run(argc - 1, argv + 1);
  }
  cli_usage_error("'%s' is not a command", argv[1]);
}

int main(int argc, char **argv) {
  int status = run_command(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout)) cli_fail("cannot write the output");
  return status;
}
