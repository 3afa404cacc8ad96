load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "dispatch",
    visibility = [
        "//src/api:__pkg__",
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = ["//src/resident"],
)
