load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("//tools/bazel:c.bzl", "c_library")
load("//tools/bazel:cuda.bzl", "cuda_library")

# What the kernels and the host code that launches them share.
INTERFACE = [
    "bulk_product.h",
    "launch.h",
    "product.h",
    "variant.h",
]

exports_files(
    [
        "element.cuh",
        "product.h",
    ],
    visibility = ["//kernels/lapack:__pkg__"],
)

# These kernels serve beside cuBLAS, on any GPU.
FOR_ANY_GPU = [
    "empty.cu",
    "mirror.cu",
    "norm.cu",
    "words.cu",
]

[cuda_library(
    name = "for_any_gpu",
    srcs = FOR_ANY_GPU,
    hdrs = INTERFACE + glob(["*.cuh"]),
    with_ptx = True,
    deps = ["//src/call:values"],
) for _ in range(int(HAVE_CUDA))]

# No PTX: compiling all this for a newer GPU would hold a program up for a minute.
[cuda_library(
    name = "device_code",
    srcs = glob(
        ["*.cu"],
        exclude = FOR_ANY_GPU,
    ),
    hdrs = INTERFACE + glob(["*.cuh"]),
    deps = ["//src/call:values"],
) for _ in range(int(HAVE_CUDA))]

[c_library(
    name = "kernels",
    hdrs = glob(
        ["*.h"],
        exclude = INTERFACE,
    ),
    copts = ["-fno-math-errno"],  # A square root without libm.
    visibility = [
        "//src/cuda:__pkg__",
        "//tests:__pkg__",
    ],
    deps = [
        ":device_code",
        ":for_any_gpu",
        "//src/call",
    ],
) for _ in range(int(HAVE_CUDA))]
