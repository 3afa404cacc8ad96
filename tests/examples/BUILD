load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_binary")

[c_binary(
    name = "conjugate_gradients",
    testonly = True,
    srcs = [
        "conjugate_gradients.c",
        "//src/api:libswitchblas.so.1",
    ],
    copts = ["-Isrc/api"],
    linkopts = ["-Wl,--enable-new-dtags"],
    visibility = ["//tests:__pkg__"],
    deps = [
        "//src/api:header",
        "@local_cuda//:runtime",
    ],
) for _ in range(int(HAVE_CUDA))]
