"""Finds the CUDA toolkit. WITH_CUDA=0 ignores it; WITH_CUDA=1 insists on it."""

_BUILD = """
load("@rules_cc//cc:defs.bzl", "cc_library")

package(default_visibility = ["//visibility:public"])

exports_files(["version.txt"])

# cudart is static so that its state is ours alone. cuBLAS is found through the run path.
cc_library(
    name = "runtime",
    srcs = ["libcudart_static.a"],
    hdrs = glob(["include/*.h", "include/*.hpp", "include/crt/*", "include/nv/**", "include/nvtx3/**"], allow_empty = True),
    includes = ["include"],
    linkopts = ["-L{lib}", "-Wl,-rpath,{lib}", "-lcublas", "-ldl", "-lrt", "-lpthread"],
    linkstatic = True,
)
"""

def _find_nvcc(ctx):
    home = ctx.os.environ.get("CUDA_HOME") or ctx.os.environ.get("CUDA_PATH")
    for nvcc in [home and ctx.path(home + "/bin/nvcc"), ctx.which("nvcc"), ctx.path("/usr/local/cuda/bin/nvcc")]:
        if nvcc and nvcc.exists:
            return nvcc
    return None

def _find_libraries(ctx, root):
    for folder in ["lib64", "lib", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"]:
        path = "%s/%s" % (root, folder)
        if ctx.path(path + "/libcudart_static.a").exists and ctx.path(path + "/libcublas.so").exists:
            return path
    return None

def _cuda_toolkit_impl(ctx):
    wanted = ctx.os.environ.get("WITH_CUDA", "auto")
    nvcc = None if wanted == "0" else _find_nvcc(ctx)
    root, libraries = None, None
    for candidate in [nvcc, nvcc.realpath] if nvcc else []:
        if not libraries:
            root = str(candidate.dirname.dirname)
            libraries = _find_libraries(ctx, root)
    if not libraries:
        if wanted == "1":
            fail("WITH_CUDA=1, but no CUDA toolkit with nvcc, cudart and cuBLAS was found; set CUDA_HOME")
        ctx.file("defs.bzl", "HAVE_CUDA = False\nNVCC = None\nHOST_COMPILER = None\n")
        ctx.file("version.txt", "none")
        ctx.file("BUILD", "exports_files(['version.txt'])\n")
        return

    # A distribution's toolkit has its headers on the compiler's own path.
    if root != "/usr":
        ctx.symlink(root + "/include", "include")
    ctx.symlink(libraries + "/libcudart_static.a", "libcudart_static.a")
    ctx.file("version.txt", ctx.execute([nvcc, "--version"]).stdout)
    compiler = ctx.os.environ.get("CUDAHOSTCXX") or str(ctx.which("g++"))
    ctx.file("defs.bzl", "HAVE_CUDA = True\nNVCC = %r\nHOST_COMPILER = %r\n" % (str(nvcc.realpath), compiler))
    ctx.file("BUILD", _BUILD.format(lib = libraries))

cuda_toolkit = repository_rule(
    implementation = _cuda_toolkit_impl,
    environ = ["WITH_CUDA", "CUDA_HOME", "CUDA_PATH", "CUDAHOSTCXX"],
    local = True,
)
