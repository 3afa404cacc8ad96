load("//tools/bazel:c.bzl", "c_library")

# Apart, so that device code is not compiled again when a call changes.
c_library(
    name = "values",
    srcs = ["values.c"],
    hdrs = ["values.h"],
    visibility = ["//kernels:__pkg__"],
)

c_library(
    name = "view",
    srcs = [],
    hdrs = ["view.h"],
    visibility = ["//kernels:__subpackages__"],
    deps = [":values"],
)

c_library(
    name = "call",
    srcs = glob(
        ["*.c"],
        exclude = ["values.c"],
    ),
    visibility = ["//:__subpackages__"],
    deps = [
        ":view",
        "//src/base",
    ],
)
