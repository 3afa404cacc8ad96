load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:cuda.bzl", "cuda_library")

[cuda_library(
    name = "kernels",
    srcs = glob(["*.cu"]),
    hdrs = glob(["*.h"]),
    visibility = ["//src/cuda:__pkg__"],
    deps = ["//src/call"],
) for _ in range(int(HAVE_CUDA))]
