load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "profile",
    visibility = [
        "//src/route:__pkg__",
        "//tests:__subpackages__",
        "//tuner:__subpackages__",
    ],
    deps = ["//src/plan"],
)
