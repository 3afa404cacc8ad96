load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_library", "c_shared_object")

[c_library(
    name = "cuda",
    deps = [
        "//kernels",
        "//src/device",
        "@local_cuda//:runtime",
    ],
    alwayslink = True,
) for _ in range(int(HAVE_CUDA))]

[c_shared_object(
    name = "device-cuda.so",
    exports = "//src/device:plugin.lds",
    visibility = ["//:__pkg__"],
    deps = [":cuda"],
) for _ in range(int(HAVE_CUDA))]
