workspace(name = "switchblas")

load("//tools/bazel:cuda_toolkit.bzl", "cuda_toolkit")
load("//tools/bazel:stand_ins.bzl", "offline_stand_ins")

cuda_toolkit(name = "local_cuda")

offline_stand_ins()
