load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tests:test.bzl", "TEST_OPTIONS")

# Depends on nothing of the product's.
cc_library(
    name = "support",
    testonly = True,
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    copts = TEST_OPTIONS,
    linkstatic = True,
    visibility = ["//tests:__subpackages__"],
)
