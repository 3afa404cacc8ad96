// The CPU library and the GPU, for the subcommands that use them directly.
#include "src/binding/binding.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"
#include "src/topology/topology.h"
#include "tools/cli/cli.h"
#include "tuner/measure/ceilings.h"

const struct cpu_blas *cli_cpu(void) {
  const struct cpu_blas *cpu = binding_first_cpu();
  if (!cpu) cli_fail("this command needs a CPU BLAS");
  if (!cpu->is_standard) {
    cli_fail("%s lacks level-3 routines or takes 64-bit integers, so its calls are never routed",
             cpu->path);
  }
  return cpu;
}

void cli_check_cpu_kernel(const struct cpu_blas *cpu) {
  if (!cpu_blas_is_generic(cpu)) return;
  message_warn(
      "warning: OpenBLAS %s runs its generic %s kernel, several times slower than this processor "
      "allows; install a newer OpenBLAS or set OPENBLAS_CORETYPE, and tune after that",
      cpu->version, cpu->kernel);
}

bool cli_open_gpu(struct gpu *gpu, struct error *error) {
  const struct settings *settings = settings_get();
  if (!*settings->plugin && !topology_has_gpu())
    return error_set(error, "no NVIDIA GPU is visible");
  return ceiling_start_gpu(setting_or_null(settings->plugin), settings->gpus[0],
                           settings->gpu_memory, gpu, error);
}
