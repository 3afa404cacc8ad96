load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "dispatch",
    copts = ["-fno-math-errno"],  # So that a root needs no libm.
    visibility = [
        "//src/api:__pkg__",
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = [
        "//src/offload",
        "//src/profile",
        "//src/topology",
    ],
)
