load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_library")
load("//tools/bazel:cuda.bzl", "cuda_library")

# What the kernels and the host code that launches them share.
INTERFACE = [
    "launch.h",
    "product.h",
    "variant.h",
]

[cuda_library(
    name = "device_code",
    srcs = glob(["*.cu"]),
    hdrs = INTERFACE + glob(["*.cuh"]),
    deps = ["//src/call"],
) for _ in range(int(HAVE_CUDA))]

[c_library(
    name = "kernels",
    hdrs = glob(
        ["*.h"],
        exclude = INTERFACE,
    ),
    visibility = ["//src/cuda:__pkg__"],
    deps = [":device_code"],
) for _ in range(int(HAVE_CUDA))]
