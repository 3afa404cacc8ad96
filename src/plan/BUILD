load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "plan",
    visibility = [
        "//src/device:__pkg__",
        "//src/profile:__pkg__",
        "//src/settings:__pkg__",
        "//src/tile:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/call"],
)
