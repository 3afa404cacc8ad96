load("//tools/bazel:c.bzl", "c_library", "c_shared_object")

# A library to link must not look like a Python wheel's.
LINKED = [
    "plain",
    "64",
]

PRELOADED = LINKED + [
    "scipy",
    "scipy_64",
]

[genrule(
    name = "generate_" + output,
    srcs = ["//src/call:blas.table"],
    outs = [output],
    cmd = "python3 -B $(location //tools/abi:entry_points.py) $< $@ " + " ".join(spellings),
    tools = [
        "//tools/abi",
        "//tools/abi:entry_points.py",
    ],
) for output, spellings in [
    ("linked.lds", LINKED),
    ("preloaded.lds", PRELOADED),
] + [(spelling + ".c", [spelling]) for spelling in PRELOADED]]

c_library(
    name = "header",
    srcs = [],
    hdrs = ["switchblas.h"],
    visibility = ["//visibility:public"],
)

c_library(
    name = "api",
    deps = [
        "//src/cpu",
        "//src/dispatch",
    ],
    alwayslink = True,
)

[c_library(
    name = spelling,
    srcs = [spelling + ".c"],
    hdrs = [],
    # Forwarding relies on tail calls and plain loads, in a debugging build too.
    copts = [
        "-O2",
        "-fno-sanitize=all",
        "-fno-stack-protector",
        "-fomit-frame-pointer",
    ],
    deps = [":api"],
    alwayslink = True,
) for spelling in PRELOADED]

# The same objects under three names: in place of the system's BLAS, to link, and to preload.
[c_shared_object(
    name = name,
    visibility = ["//visibility:public"],
    exports = exports,
    deps = [":" + spelling for spelling in spellings],
) for name, exports, spellings in [
    ("libblas.so.3", "linked.lds", LINKED),
    ("libswitchblas.so.1", "linked.lds", LINKED),
    ("libswitchblas-preload.so", "preloaded.lds", PRELOADED),
]]

exports_files(["switchblas.h"])
