load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "measure",
    visibility = [
        "//tests:__subpackages__",
        "//tuner/steps:__pkg__",
    ],
    deps = [
        "//src/topology",
        "//tuner/model",
    ],
)
