load(":cuda.bzl", "architecture_list", "spill_switch")

# The GPU architectures that the plugin carries code for.
# For example: --//tools/bazel:cuda_archs=80,86,90
architecture_list(
    name = "cuda_archs",
    build_setting_default = [
        "80",
        "90",
    ],
    visibility = ["//visibility:public"],
)

# Off for users, whose compiler may allocate registers differently.
spill_switch(
    name = "refuse_spills",
    build_setting_default = False,
    visibility = ["//visibility:public"],
)
