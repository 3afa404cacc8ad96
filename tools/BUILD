load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_binary")

exports_files(["check_structure.py"])

[c_binary(
    name = "time-device-operands",
    srcs = [
        "time_device_operands.c",
        "//src/api:libswitchblas.so.1",
    ],
    linkopts = ["-Wl,--enable-new-dtags"],
    visibility = ["//tests:__pkg__"],
    deps = [
        "//src/api:header",
        "//src/base",
        "@local_cuda//:cublas",
    ],
) for _ in range(int(HAVE_CUDA))]
