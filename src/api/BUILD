load("//tools/bazel:c.bzl", "c_library", "c_shared_object")

genrule(
    name = "generate",
    srcs = [
        "blas.table",
        "//tools/abi:generate.py",
    ],
    outs = [
        "entry_points.c",
        "exports.lds",
    ],
    cmd = "python3 $(location //tools/abi:generate.py) $(location blas.table) $(OUTS)",
)

c_library(
    name = "header",
    srcs = [],
    hdrs = ["switchblas.h"],
    visibility = ["//visibility:public"],
)

c_library(
    name = "api",
    srcs = glob(["*.c"]) + ["entry_points.c"],
    # Forwarding relies on tail calls and plain loads, in a debugging build too.
    copts = [
        "-O2",
        "-fno-sanitize=all",
        "-fno-stack-protector",
        "-fomit-frame-pointer",
    ],
    deps = [
        "//src/cpu",
        "//src/dispatch",
    ],
    alwayslink = True,
)

# The same objects under three names: to link, to preload, and in place of the system's BLAS.
[c_shared_object(
    name = name,
    visibility = ["//visibility:public"],
    exports = "exports.lds",
    deps = [":api"],
) for name in [
    "libblas.so.3",
    "libswitchblas-preload.so",
    "libswitchblas.so.1",
]]

exports_files(["switchblas.h"])
