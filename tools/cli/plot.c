// Drawing needs matplotlib, so this subcommand is a Python script.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "src/base/file.h"
#include "tools/cli/cli.h"

int command_plot(int argc, char **argv) {
  char script[PATH_MAX];
  if (!file_find_installed("libexec/switchblas/plot.py", script)) {
    cli_fail("this installation has no libexec/switchblas/plot.py");
  }
  char **arguments = cli_allocate((size_t)argc + 2, sizeof *arguments);
  arguments[0] = "python3";
  arguments[1] = script;
  memcpy(arguments + 2, argv + 1, (size_t)(argc - 1) * sizeof *arguments);
  execvp(arguments[0], arguments);
  cli_fail("plot needs python3 with matplotlib: %s", strerror(errno));
}
