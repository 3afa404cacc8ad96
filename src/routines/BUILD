load("//tools/bazel:c.bzl", "c_library")

exports_files(["routines.table"])

genrule(
    name = "generate",
    srcs = ["routines.table"],
    outs = ["routine_table.c"],
    cmd = "python3 -B $(location //tools/abi:routine_table.py) $< $@",
    tools = [
        "//tools/abi",
        "//tools/abi:routine_table.py",
    ],
)

# src/call declares the table, so every program and shared object must link this.
c_library(
    name = "routines",
    srcs = ["routine_table.c"],
    visibility = [
        "//src/api:__pkg__",
        "//src/cuda:__pkg__",
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
    ],
    deps = ["//src/lapack"],
    alwayslink = True,
)
