load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "dispatch",
    visibility = [
        "//src/api:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/resident"],
)
