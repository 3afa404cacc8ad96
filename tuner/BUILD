load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "tuner",
    linkopts = ["-lm"],
    visibility = [
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = [
        "//src/offload",
        "//src/profile",
        "//src/topology",
    ],
)
