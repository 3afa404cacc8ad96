load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:tree.bzl", "tree")

# What tools/install copies.
tree(
    name = "installation",
    files = dict(
        {
            "LICENSE": "share/doc/switchblas/",
            "//profiles": "share/switchblas/profiles/",
            "//src/api:libblas.so.3": "lib/switchblas/",
            "//src/api:libswitchblas-preload.so": "lib/",
            "//src/api:libswitchblas.so.1": "lib/",
            "//src/api:switchblas.h": "include/",
            "//tools/cli:plot.py": "libexec/switchblas/",
            "//tools/cli:switchblas": "bin/",
            "//tools/package:switchblas.pc": "lib/pkgconfig/",
            "//tools/package:switchblas-config.cmake": "lib/cmake/switchblas/",
        }.items() + [("//src/cuda:device-cuda.so", "lib/switchblas/")][:int(HAVE_CUDA)],
    ),
    visibility = ["//tests:__pkg__"],
)
