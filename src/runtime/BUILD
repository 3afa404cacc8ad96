load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "runtime",
    visibility = [
        "//src/resident:__pkg__",
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = [
        "//src/binding",
        "//src/offload",
        "//src/route",
    ],
)
