load("//tools/bazel:c.bzl", "c_library")

exports_files(["blas.table"])

genrule(
    name = "generate",
    srcs = ["blas.table"],
    outs = ["routine_table.c"],
    cmd = "python3 -B $(location //tools/abi:routine_table.py) $< $@",
    tools = [
        "//tools/abi",
        "//tools/abi:routine_table.py",
    ],
)

# Apart, so that device code is not compiled again when a call changes.
c_library(
    name = "values",
    srcs = ["values.c"],
    hdrs = ["values.h"],
    visibility = ["//kernels:__pkg__"],
)

c_library(
    name = "call",
    srcs = glob(
        ["*.c"],
        exclude = ["values.c"],
    ) + ["routine_table.c"],
    visibility = ["//:__subpackages__"],
    deps = [
        ":values",
        "//src/base",
    ],
)
