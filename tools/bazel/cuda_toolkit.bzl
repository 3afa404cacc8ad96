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
    linkopts = ["-Wl,-rpath,{lib}", "-ldl", "-lrt", "-lpthread"],
    linkstatic = True,
)

# For programs. The plugin loads it only when a call needs it.
cc_library(
    name = "cublas",
    linkopts = ["-L{lib}", "-lcublas"],
    deps = [":runtime"],
)
"""

def _find_nvcc(ctx):
    home = ctx.os.environ.get("CUDA_HOME") or ctx.os.environ.get("CUDA_PATH")
    for nvcc in [home and ctx.path(home + "/bin/nvcc"), ctx.which("nvcc"), ctx.path("/usr/local/cuda/bin/nvcc")]:
        if nvcc and nvcc.exists:
            return nvcc
    return None

def _roots(nvcc):
    """Where a toolkit's parts may be. NVIDIA's HPC SDK has its math libraries apart."""
    roots = []
    for root in [nvcc.dirname.dirname, nvcc.realpath.dirname.dirname]:
        roots += [str(root)] + ["%s/targets/%s-linux" % (root, name) for name in ["x86_64", "sbsa"]]
        if root.basename == "compilers":
            roots += ["%s/cuda" % root.dirname, "%s/math_libs" % root.dirname]
        elif root.basename == "cuda":
            roots.append("%s/math_libs" % root.dirname)
        elif root.dirname and root.dirname.basename == "cuda":
            roots.append("%s/math_libs/%s" % (root.dirname.dirname, root.basename))
    return roots

def _find_part(ctx, roots, header, library):
    for root in roots:
        for folder in ["lib64", "lib", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"]:
            libraries = "%s/%s" % (root, folder)
            if ctx.path("%s/include/%s" % (root, header)).exists and ctx.path(libraries + "/" + library).exists:
                return struct(root = root, libraries = libraries)
    return None

def _link_headers(ctx, roots):
    linked = {}
    for root in roots:
        # A distribution's toolkit has its headers on the compiler's own path.
        for path in [] if root == "/usr" else ctx.path(root + "/include").readdir():
            if path.basename not in linked:
                linked[path.basename] = True
                ctx.symlink(path, "include/" + path.basename)

def _cuda_toolkit_impl(ctx):
    wanted = ctx.os.environ.get("WITH_CUDA", "auto")
    nvcc = None if wanted == "0" else _find_nvcc(ctx)
    roots = _roots(nvcc) if nvcc else []
    runtime = _find_part(ctx, roots, "cuda_runtime.h", "libcudart_static.a")
    cublas = _find_part(ctx, roots, "cublas_v2.h", "libcublas.so")
    if not runtime or not cublas:
        if wanted == "1":
            fail("WITH_CUDA=1, but no CUDA toolkit with nvcc, cudart and cuBLAS was found; set CUDA_HOME")
        ctx.file("defs.bzl", "HAVE_CUDA = False\nNVCC = None\nHOST_COMPILER = None\n")
        ctx.file("version.txt", "none")
        ctx.file("BUILD", "exports_files(['version.txt'])\n")
        return

    _link_headers(ctx, [runtime.root, cublas.root])
    ctx.symlink(runtime.libraries + "/libcudart_static.a", "libcudart_static.a")
    ctx.file("version.txt", ctx.execute([nvcc, "--version"]).stdout)
    compiler = ctx.os.environ.get("CUDAHOSTCXX") or ctx.os.environ.get("CXX") or "g++"
    if "/" not in compiler:
        compiler = str(ctx.which(compiler))
    ctx.file("defs.bzl", "HAVE_CUDA = True\nNVCC = %r\nHOST_COMPILER = %r\n" % (str(nvcc.realpath), compiler))
    ctx.file("BUILD", _BUILD.format(lib = cublas.libraries))

cuda_toolkit = repository_rule(
    implementation = _cuda_toolkit_impl,
    environ = ["WITH_CUDA", "CUDA_HOME", "CUDA_PATH", "CUDAHOSTCXX", "CXX"],
    local = True,
)
