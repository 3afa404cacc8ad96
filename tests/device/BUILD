load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tests:test.bzl", "TEST_OPTIONS")

# Brings the oracle's problems to a device plugin.
cc_library(
    name = "device",
    testonly = True,
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    copts = TEST_OPTIONS,
    linkstatic = True,
    visibility = ["//tests:__pkg__"],
    deps = [
        "//src/routines",
        "//tests/sim:control",
        "//tests/support",
        "//tuner/steps",
    ],
)
