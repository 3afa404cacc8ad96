load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "resident",
    copts = ["-fno-math-errno"],  # So that a root needs no libm.
    visibility = [
        "//src/dispatch:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//src/log",
        "//src/runtime",
    ],
)
