load(":cuda.bzl", "architecture_list")

# The GPU architectures that the plugin carries code for; the last also as PTX.
# For example: --//tools/bazel:cuda_archs=80,86,90
architecture_list(
    name = "cuda_archs",
    build_setting_default = [
        "80",
        "90",
    ],
    visibility = ["//visibility:public"],
)
