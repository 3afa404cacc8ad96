load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "call",
    visibility = ["//:__subpackages__"],
    deps = ["//src/base"],
)
