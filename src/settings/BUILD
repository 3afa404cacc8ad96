load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "settings",
    visibility = [
        "//src/binding:__pkg__",
        "//src/log:__pkg__",
        "//src/route:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/plan"],
)
