load("//tools/bazel:tree.bzl", "tree")
load(":test.bzl", "gtest")

package(default_testonly = True)

tree(
    name = "installation",
    files = {"//tests/sim:device-sim.so": "lib/switchblas/"},
)

gtest(
    name = "offload_test",
    deps = [
        "//src/offload",
        "//tests/sim:control",
    ],
)
