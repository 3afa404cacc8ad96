load("//tools/bazel:c.bzl", "c_library")

exports_files(["plugin.lds"])

c_library(
    name = "device",
    visibility = [
        "//src/cuda:__pkg__",
        "//src/offload:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/plan"],
)
