load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "binding",
    visibility = [
        "//src/runtime:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//src/cpu",
        "//src/settings",
        "//src/topology",
    ],
)
