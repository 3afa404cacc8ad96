load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "lapack",
    copts = ["-fno-math-errno"],  # A square root without libm.
    visibility = [
        "//src/routines:__pkg__",
        "//tests:__subpackages__",
        "//tuner:__subpackages__",
    ],
    deps = ["//src/call"],
)
