load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "workload",
    linkopts = ["-lm"],
    visibility = [
        "//tests:__subpackages__",
        "//tuner/model:__pkg__",
    ],
    deps = [
        "//src/lapack",
        "//src/offload",
    ],
)
