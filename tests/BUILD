load("@local_cuda//:defs.bzl", "HAVE_CUDA")
load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/bazel:tree.bzl", "tree")
load(":test.bzl", "TEST_OPTIONS", "gtest")

package(default_testonly = True)

# The conformance suite's runs. The first is also the program that is installed.
CONFORMANCE = {
    "conformance_test": ["cpu"],
    "conformance_sim_test": ["sim"],
    "conformance_sim_tiled_test": [
        "sim",
        "SWITCHBLAS_TILE=16",
        "SWITCHBLAS_GPU_MEMORY=96K",
    ],
    "conformance_sim_two_gpus_test": [
        "sim",
        "SIM_DEVICES=2",
        "SWITCHBLAS_GPUS=0,1",
        "SWITCHBLAS_TILE=20",
    ],
    "conformance_cuda_test": ["cuda"],
    "conformance_cuda_tiled_test": [
        "cuda",
        "SWITCHBLAS_TILE=24",
        "SWITCHBLAS_GPU_MEMORY=256K",
        "NVIDIA_TF32_OVERRIDE=1",
    ],
    "conformance_cuda_kernel_test": [
        "cuda",
        "SWITCHBLAS_BACKEND=kernel",
    ],
    "conformance_cuda_kernel_tiled_test": [
        "cuda",
        "SWITCHBLAS_BACKEND=kernel",
        "SWITCHBLAS_GPUS=0,0",
        "SWITCHBLAS_TILE=40",
    ],
}

# Each other test program's source, and the modules that it tests directly.
PROGRAMS = {
    "kernels/cublas_limits_test": ["//tests/device"],
    "kernels/kernel_arithmetic_test": ["//tests/device"],
    "kernels/kernel_limits_test": ["//tests/device"],
    "kernels/variant_test": ["//tests/device"],
    "netlib/lapack_test": [],
    "netlib/netlib_test": [],
    "process/blas_program_test": [],
    "process/cluster_test": [],
    "process/command_test": [],
    "process/drop_in_test": [],
    "process/explain_test": ["//tests/scenario"],
    "process/host_program_test": [],
    "process/nvblas_test": [],
    "process/report_test": [],
    "process/routing_test": [],
    "process/sharing_test": [],
    "process/solver_test": [],
    "process/strided_copy_test": [],
    "unit/correction_test": [":route_fixture"],
    "unit/lapack_offload_test": ["//tests/device"],
    "unit/lapack_panels_test": ["//tests/device"],
    "unit/lapack_refusal_test": ["//tests/device"],
    "unit/offload_test": ["//tests/device"],
    "unit/profile_test": [
        "//src/profile",
        "//src/routines",
    ],
    "unit/route_test": [":route_fixture"],
    "unit/strip_queue_test": ["//tests/device"],
    "unit/svd_test": ["//tests/device"],
    "unit/topology_test": ["//src/topology"],
    "unit/tuner_test": ["//tests/device"],
}

# These run only under `tools/test --full`.
SLOW = [
    "conformance_sim_two_gpus_test",
    "strip_queue_test",
    "tuner_test",
]

PROGRAM_NAMES = [source.split("/")[1] for source in PROGRAMS]

INSTALLED_PROGRAMS = [
    "conformance_test",
    "hard_inputs_test",
] + PROGRAM_NAMES

# `run-tests --gpu` fails if one of these has no test for the GPU.
GPU_PROGRAMS = [
    "blas_program_test",
    "command_test",
    "conformance_test",
    "cublas_limits_test",
    "drop_in_test",
    "hard_inputs_test",
    "host_program_test",
    "kernel_arithmetic_test",
    "lapack_panels_test",
    "lapack_test",
    "netlib_test",
    "sharing_test",
    "solver_test",
    "variant_test",
]

genrule(
    name = "list_test_programs",
    outs = ["test_programs"],
    cmd = "printf '%s\\n' " + " ".join([
        "'%s gpu'" % name if name in GPU_PROGRAMS else name
        for name in INSTALLED_PROGRAMS
    ]) + " >$@",
)

exports_files(["run-tests"])

cc_library(
    name = "route_fixture",
    hdrs = ["unit/route_fixture.h"],
    deps = [
        "//src/route",
        "//src/routines",
    ],
)

cc_library(
    name = "conformance",
    srcs = glob(["conformance/*"]),
    copts = TEST_OPTIONS,
    linkstatic = True,
    deps = [
        "//src/api:header",
        "//tests/device",
        "//tests/support",
    ],
    alwayslink = True,
)

[gtest(
    name = name,
    srcs = [],
    args = args,
    linkopts = ["-rdynamic"],
    tags = ["slow"] if name in SLOW else [],
    deps = [":conformance"],
) for name, args in CONFORMANCE.items()]

genrule(
    name = "list_conformance_variants",
    outs = ["conformance_variants"],
    cmd = "printf '%s\\n' " + " ".join(["'%s'" % " ".join(args) for args in CONFORMANCE.values()]) + " >$@",
)

[gtest(
    name = name,
    timeout = "long" if name == "tuner_test" else "moderate",
    srcs = [source + ".cc"],
    tags = ["slow"] if name in SLOW else [],
    deps = PROGRAMS[source],
) for name, source in zip(PROGRAM_NAMES, PROGRAMS)]

gtest(
    name = "hard_inputs_test",
    timeout = "moderate",
    srcs = glob(["hard_inputs/*"]),
    deps = ["//src/api:header"],
)

[gtest(
    name = "slow_double_test",
    srcs = ["kernels/slow_double_test.cc"],
    deps = [
        "//kernels",
        "//tests/device",
    ],
) for _ in range(int(HAVE_CUDA))]

filegroup(
    name = "profiles",
    srcs = glob(["profiles/*"]),
)

CUDA_PROGRAMS = {
    "//tests/examples:conjugate_gradients": "libexec/switchblas/",
    "//tools:time-device-operands": "libexec/switchblas/",
} if HAVE_CUDA else {}

# The installation that the tests use.
tree(
    name = "installation",
    base = "//:installation",
    files = dict(CUDA_PROGRAMS.items() + {
        "machines/two-sockets.xml": "libexec/switchblas/machines/",
        "//tests/blas_program:early_caller.so": "libexec/switchblas/",
        "//tests/blas_program:f2c_blas.so": "libexec/switchblas/",
        "//tests/blas_program:step_constructor.so": "libexec/switchblas/",
        "//tests/blas_program:family_program": "libexec/switchblas/",
        "//tests/blas_program:blas_program": "libexec/switchblas/",
        "//tests/blas_program:linked_blas_program": "libexec/switchblas/",
        "//tests/blas_program:sanitized_blas_program": "libexec/switchblas/",
        ":profiles": "libexec/switchblas/profiles/",
        "//tests/scenario:call_program": "libexec/switchblas/",
        "//tests/scenario:transpose_program": "libexec/switchblas/",
        "//tests/scenario:untaken_program": "libexec/switchblas/",
        "//tests/sim:device-sim.so": "lib/switchblas/",
        "//tools/bazel:cuda_archs": "libexec/switchblas/",
        "//tools/programs:bench-programs": "libexec/switchblas/",
        "//tools/programs:cholmod_laplacian.py": "libexec/switchblas/",
        "//tools/programs:everyday.py": "libexec/switchblas/",
        "//tools/programs:everyday_tasks.py": "libexec/switchblas/",
        "//tools/programs:hpl": "libexec/switchblas/",
        "//tools/programs:lapack_failures.py": "libexec/switchblas/",
        "//tools/programs:lapack_memory.py": "libexec/switchblas/",
        "//tools/programs:mumps_convection.py": "libexec/switchblas/",
        "//tools/programs:numpy_calls.py": "libexec/switchblas/",
        "//tools/programs:numpy_regression.py": "libexec/switchblas/",
        "//tools/programs:repeat-call": "libexec/switchblas/",
        "//tools/programs:shared_gpu.py": "libexec/switchblas/",
        "//tools/programs:stopwatch.so": "libexec/switchblas/",
    }.items()),
    visibility = ["//tests:__subpackages__"],
)

tree(
    name = "installation_with_tests",
    base = ":installation",
    files = {
        name: "libexec/switchblas/"
        for name in INSTALLED_PROGRAMS + [
            "conformance_variants",
            "run-tests",
            "test_programs",
        ]
    },
)
