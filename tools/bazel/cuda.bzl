"""Compiles CUDA C++ with nvcc."""

load("@local_cuda//:defs.bzl", "HOST_COMPILER", "NVCC")
load("@rules_cc//cc:defs.bzl", "CcInfo", "cc_common", "cc_library")

_ArchitecturesInfo = provider(doc = "GPU architectures to compile for.", fields = ["numbers"])

def _architecture_list_impl(ctx):
    if not ctx.build_setting_value or not all([n.rstrip("af").isdigit() for n in ctx.build_setting_value]):
        fail("cuda_archs takes compute capabilities such as 80,90; got %s" % ctx.build_setting_value)

    # The tests learn from this file which GPUs the kernels must run on.
    listing = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.write(listing, "".join([n.rstrip("af") + "\n" for n in ctx.build_setting_value]))
    return [_ArchitecturesInfo(numbers = ctx.build_setting_value), DefaultInfo(files = depset([listing]))]

architecture_list = rule(
    implementation = _architecture_list_impl,
    build_setting = config.string_list(flag = True),
)

_SpillsInfo = provider(doc = "Whether a kernel that uses local memory fails the build.", fields = ["refused"])

def _spill_switch_impl(ctx):
    return [_SpillsInfo(refused = ctx.build_setting_value)]

spill_switch = rule(
    implementation = _spill_switch_impl,
    build_setting = config.bool(flag = True),
)

def _cuda_objects_impl(ctx):
    numbers = [n.rstrip("af") for n in ctx.attr._architectures[_ArchitecturesInfo].numbers]

    # Every GPU of capability 9.0 has the instructions of 90a.
    code = ["-gencode=arch=compute_{0},code=sm_{0}".format("90a" if n == "90" else n) for n in numbers]
    if ctx.attr.with_ptx:
        code.append("-gencode=arch=compute_75,code=compute_75")
    if ctx.attr._spills[_SpillsInfo].refused:
        code.append("-Xptxas=--warn-on-spills,--warn-on-local-memory-usage,--warning-as-error")
    headers = cc_common.merge_cc_infos(cc_infos = [d[CcInfo] for d in ctx.attr.deps]).compilation_context.headers
    objects = []
    for source in ctx.files.srcs:
        output = ctx.actions.declare_file("%s/%s.pic.o" % (ctx.label.name, source.basename))

        # nvcc names its temporary files by its process ID, which is the same in every sandbox.
        ctx.actions.run(
            executable = "/usr/bin/env",
            arguments = ["TMPDIR=" + output.dirname, NVCC] + code + [
                "-c",
                source.path,
                "-o",
                output.path,
                "-ccbin=" + HOST_COMPILER,
                "-std=c++17",
                "-O3",
                "-I" + (ctx.label.workspace_root or "."),
                "--threads=0",
                "--Werror=all-warnings",
                "-Xcompiler=-fPIC,-fvisibility=hidden,-fno-exceptions,-fno-threadsafe-statics",
            ],
            inputs = depset([source, ctx.file._version] + ctx.files.hdrs, transitive = [headers]),
            outputs = [output],
            use_default_shell_env = True,
            mnemonic = "Nvcc",
        )
        objects.append(output)
    return [DefaultInfo(files = depset(objects))]

_cuda_objects = rule(
    implementation = _cuda_objects_impl,
    attrs = {
        "deps": attr.label_list(providers = [CcInfo]),
        "hdrs": attr.label_list(allow_files = True),
        "srcs": attr.label_list(allow_files = [".cu"]),
        "with_ptx": attr.bool(),
        "_architectures": attr.label(default = "//tools/bazel:cuda_archs"),
        "_spills": attr.label(default = "//tools/bazel:refuse_spills"),
        "_version": attr.label(default = "@local_cuda//:version.txt", allow_single_file = True),
    },
)

def cuda_library(name, srcs, hdrs, deps, with_ptx = False, **kwargs):
    """A cc_library whose sources nvcc compiles; `with_ptx`, also for any GPU from Turing on."""
    _cuda_objects(name = name + "_objects", srcs = srcs, hdrs = hdrs, deps = deps, with_ptx = with_ptx)
    cc_library(
        name = name,
        srcs = [name + "_objects"],
        hdrs = hdrs,
        linkstatic = True,
        deps = deps + ["@local_cuda//:runtime"],
        **kwargs
    )
