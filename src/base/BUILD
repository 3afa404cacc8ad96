load("//tools/bazel:c.bzl", "c_library")

c_library(
    name = "base",
    linkopts = [
        "-ldl",
        "-lpthread",
    ],
    visibility = ["//:__subpackages__"],
)
