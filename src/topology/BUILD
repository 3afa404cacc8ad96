load("//tools/bazel:c.bzl", "c_library")

# Compiles against hwloc's headers and loads the library on demand.
c_library(
    name = "topology",
    visibility = [
        "//src/dispatch:__pkg__",
        "//tests:__subpackages__",
        "//tuner:__pkg__",
    ],
    deps = ["//src/base"],
)
