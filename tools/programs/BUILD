load("//tools/bazel:c.bzl", "c_binary")

exports_files(glob(["*.py"]) + [
    "bench-programs",
    "hpl",
])

c_binary(
    name = "stopwatch.so",
    srcs = ["stopwatch.c"],
    linkshared = True,
    visibility = ["//tests:__pkg__"],
    deps = ["//src/call"],
)

c_binary(
    name = "repeat-call",
    srcs = ["repeat_call.c"],
    linkopts = [
        "-lblas",
        "-lm",
    ],
    visibility = ["//tests:__pkg__"],
    deps = ["//src/base"],
)
