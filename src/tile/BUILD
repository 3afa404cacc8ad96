load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "tile",
    copts = ["-fno-math-errno"],  # A square root without libm.
    visibility = [
        "//src/offload:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//src/plan"],
)
