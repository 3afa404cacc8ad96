load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "offload",
    visibility = [
        "//src/runtime:__pkg__",
        "//tests:__subpackages__",
        "//tuner:__subpackages__",
    ],
    deps = [
        "//src/cpu",
        "//src/device",
        "//src/tile",
        "//src/topology",
    ],
)
