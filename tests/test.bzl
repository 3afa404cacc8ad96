"""The GoogleTest targets' common options."""

load("@rules_cc//cc:defs.bzl", "cc_test")
load("//tools/bazel:c.bzl", "WARNINGS")

TEST_OPTIONS = WARNINGS + ["-Wno-missing-field-initializers"]

def gtest(name, srcs = None, deps = [], linkopts = [], **kwargs):
    """A self-contained test program that may use the installation."""
    cc_test(
        name = name,
        srcs = [name + ".cc"] if srcs == None else srcs,
        copts = TEST_OPTIONS,
        data = ["//tests:installation"],
        linkopts = linkopts + ["-lgtest_main", "-lgmock", "-lgtest", "-ldl", "-pthread"],
        linkstatic = True,
        deps = deps + ["//tests/support"],
        **kwargs
    )
