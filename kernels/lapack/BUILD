load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:cuda.bzl", "cuda_library")

# LAPACK rests on these kernels, on any GPU.
[cuda_library(
    name = "lapack",
    srcs = glob(["*.cu"]),
    hdrs = [
        "primitives.h",
        "view.cuh",
        "//kernels:element.cuh",
        "//kernels:product.h",
    ],
    visibility = ["//src/cuda:__pkg__"],
    with_ptx = True,
    deps = ["//src/call:view"],
) for _ in range(int(HAVE_CUDA))]
