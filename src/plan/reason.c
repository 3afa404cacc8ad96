#include "src/plan/reason.h"

const char *const reason_names[REASON_COUNT + 1] = {
    [REASON_SMALL] = "small",
    [REASON_TRIVIAL] = "trivial",
    [REASON_FORCED] = "forced",
    [REASON_MIN_SIZE] = "min-size",
    [REASON_PROFILE] = "profile",
    [REASON_NO_GPU] = "no-gpu",
    [REASON_TOO_EARLY] = "too-early",
    [REASON_NOT_STARTED] = "not-started",
    [REASON_STARTING] = "starting",
    [REASON_BUSY] = "busy",
    [REASON_GPU_MEMORY] = "gpu-memory",
    [REASON_GPU_FAILED] = "gpu-failed",
    [REASON_FORKED] = "forked",
    [REASON_EXITING] = "exiting",
    [REASON_RESIDENT] = "resident",
    [REASON_UNSUITED] = "unsuited",
    [REASON_CHECK_FAILED] = "check-failed",
    [REASON_STRIDED_COPY] = "strided-copy",
    [REASON_ROUNDING] = "rounding",
    [REASON_SLOWER] = "slower",
};

const char *reason_for_cpu(enum reason reason) {
  static const char *const phrases[REASON_COUNT] = {
      [REASON_SMALL] = "too small for any GPU to help",
      [REASON_TRIVIAL] = "there was no product to form",
      [REASON_FORCED] = "SWITCHBLAS_BACKEND or the program chose the CPU",
      [REASON_MIN_SIZE] = "below SWITCHBLAS_MIN_SIZE",
      [REASON_PROFILE] = "by the profile, the GPU is not clearly faster; see 'switchblas explain'",
      [REASON_RESIDENT] = "an operand was in GPU memory",
      [REASON_NO_GPU] = "no GPU could be used; see 'switchblas info'",
      [REASON_TOO_EARLY] = "there had been too little work to consider the GPU",
      [REASON_NOT_STARTED] = "the GPU had not yet earned its start; try SWITCHBLAS_START=eager",
      [REASON_STARTING] = "the GPU was still starting",
      [REASON_BUSY] = "waiting for other threads' calls would have taken longer",
      [REASON_GPU_MEMORY] = "the GPU had too little free memory",
      [REASON_GPU_FAILED] = "the GPU failed",
      [REASON_UNSUITED] =
          "the matrix was singular, extreme or graded, or cuSOLVER could not take it",
      [REASON_CHECK_FAILED] = "the GPU's result failed its check",
      [REASON_FORKED] = "a process forked after CUDA started cannot use it",
      [REASON_EXITING] = "the process was exiting",
      [REASON_STRIDED_COPY] = "threads of the CPU share such copies when they come in a series",
      [REASON_ROUNDING] = "the caller's rounding mode was not to nearest",
      [REASON_SLOWER] = "the process had measured that such calls lose on the GPU",
  };
  return phrases[reason];
}

const char *reason_remedy(enum reason reason) {
  static const char fewer_calls[] = "fewer and larger calls would gain from a GPU";
  static const char earlier_start[] = "SWITCHBLAS_START=eager starts the GPU sooner";
  static const char own_library[] = "see \"What stays on the CPU\" in lapack.md";
  static const char *const remedies[REASON_COUNT] = {
      [REASON_SMALL] = fewer_calls,
      [REASON_TRIVIAL] = "the program need not make calls that form no product",
      [REASON_FORCED] = "unset SWITCHBLAS_BACKEND and SWITCHBLAS_LAPACK to let the profile choose",
      [REASON_MIN_SIZE] = "lower SWITCHBLAS_MIN_SIZE, or unset it",
      [REASON_PROFILE] = "'switchblas tune --from' measures these very calls; or make them larger",
      [REASON_RESIDENT] = "see device-memory.md",
      [REASON_NO_GPU] = "with --log calls, 'switchblas report --profile' predicts a GPU's gain",
      [REASON_TOO_EARLY] = earlier_start,
      [REASON_NOT_STARTED] = earlier_start,
      [REASON_STARTING] = earlier_start,
      [REASON_BUSY] = "SWITCHBLAS_GPUS can give the threads more GPUs",
      [REASON_GPU_MEMORY] = "free some of the GPU's memory, or raise SWITCHBLAS_GPU_MEMORY",
      [REASON_GPU_FAILED] = "'switchblas check' tests the GPU",
      [REASON_UNSUITED] = own_library,
      [REASON_CHECK_FAILED] = own_library,
      [REASON_FORKED] = "spawn the workers, or fork them before the first large call",
      [REASON_EXITING] = "let the program's threads finish before it exits",
      [REASON_STRIDED_COPY] = "arrays in column order, NumPy's order='F', are copied faster",
      [REASON_ROUNDING] = "a GPU can take only calls that round to nearest",
      [REASON_SLOWER] = "others may be using the GPU; see nvidia-smi, and MPS in clusters.md",
  };
  return remedies[reason];
}
