load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_library", "c_shared_object")

[c_library(
    name = "cuda",
    deps = [
        "//kernels",
        "//kernels/lapack",
        "//src/device",
        "//src/routines",
        "@local_cuda//:runtime",
    ],
    alwayslink = True,
) for _ in range(int(HAVE_CUDA))]

[c_shared_object(
    name = "device-cuda.so",
    visibility = ["//:__pkg__"],
    exports = "//src/device:plugin.lds",
    deps = [":cuda"],
) for _ in range(int(HAVE_CUDA))]
