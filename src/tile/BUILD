load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "tile",
    visibility = [
        "//src/offload:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/plan"],
)
