load("//tools/bazel:c.bzl", "c_binary")

exports_files(["plot.py"])

c_binary(
    name = "switchblas",
    srcs = glob([
        "*.c",
        "*.h",
    ]),
    visibility = ["//:__pkg__"],
    deps = [
        "//src/api:header",
        "//src/log",
        "//src/routines",
        "//src/runtime",
        "//tuner/steps",
    ],
)
