load("@local_cuda//:defs.bzl", "HAVE_CUDA")

package(default_testonly = True)

# One test for each folder that record.py has filled.
# buildifier: disable=native-sh-test
[sh_test(
    name = "release_%s_test" % release,
    srcs = ["promises_test.py"],
    args = [
        "tests/promises/releases/" + release,
        "tests/installation",
        "--manual=manual",
    ] + ([] if HAVE_CUDA else ["--without-cuda"]),
    data = glob(["releases/%s/*" % release]) + [
        "formats.py",
        "workspace.py",
        "//:manual",
        "//tests:installation",
    ],
) for release in [path.split("/")[1] for path in glob(["releases/*/commands.txt"])]]
