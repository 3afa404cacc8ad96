load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//tests:test.bzl", "TEST_OPTIONS")

package(default_testonly = True)

cc_binary(
    name = "samples",
    srcs = ["samples.cc"],
    copts = TEST_OPTIONS,
    linkopts = [
        "-lgtest_main",
        "-lgtest",
        "-ldl",
        "-pthread",
    ],
    deps = ["//tests/support"],
)

# buildifier: disable=native-sh-test
sh_test(
    name = "run_tests_test",
    srcs = ["run_tests_test.sh"],
    args = [
        "$(location //tests:run-tests)",
        "$(location :samples)",
    ],
    data = [
        ":samples",
        "//tests:run-tests",
    ],
)
