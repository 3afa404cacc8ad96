load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "profile",
    visibility = [
        "//src/dispatch:__pkg__",
        "//tests:__subpackages__",
        "//tuner:__pkg__",
    ],
    deps = ["//src/plan"],
)
