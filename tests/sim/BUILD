load("//tools/bazel:c.bzl", "c_library", "c_shared_object")

package(default_testonly = True)

c_library(
    name = "control",
    srcs = [],
    hdrs = ["control.h"],
    visibility = ["//tests:__subpackages__"],
)

c_library(
    name = "sim",
    linkopts = ["-lm"],
    deps = [
        "//src/cpu",
        "//src/device",
        "//src/routines",
    ],
    alwayslink = True,
)

c_shared_object(
    name = "device-sim.so",
    visibility = ["//tests:__subpackages__"],
    exports = "//src/device:plugin.lds",
    deps = [":sim"],
)
