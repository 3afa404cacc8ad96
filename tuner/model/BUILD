load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "model",
    visibility = [
        "//tests:__subpackages__",
        "//tuner/measure:__pkg__",
    ],
    deps = [
        "//src/profile",
        "//tuner/workload",
    ],
)
