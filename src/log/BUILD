load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "log",
    visibility = [
        "//src/resident:__pkg__",
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = ["//src/settings"],
)
