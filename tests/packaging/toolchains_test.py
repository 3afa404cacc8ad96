"""Builds with the compilers, Bazel and layouts that clusters have."""

from __future__ import annotations

import shutil
from pathlib import Path
from unittest import SkipTest, TestCase

from built import HOST, ORIGIN, SIMULATOR, bazel_workspace, build, new_folder, require_conda
from shell import Shell


def setUpModule() -> None:
    build()


def new_clone() -> Path:
    clone = new_folder() / "clone"
    HOST.run("git", "clone", ORIGIN.as_uri(), clone)
    return clone


def assert_builds(*options: str, **settings: str) -> Path:
    """Returns the installation, whose results on the simulated device are right."""
    prefix = new_folder()
    with bazel_workspace(new_clone()) as clone:
        clone.settings = settings
        clone.run("tools/install", prefix, "--config=nocuda", "--config=strict", *options)
    HOST.run(prefix / "bin/switchblas", "check", SWITCHBLAS_PLUGIN=str(SIMULATOR))
    return prefix


class Toolchains(TestCase):
    def test_clang(self) -> None:
        if not shutil.which("clang"):
            raise SkipTest("needs Clang")
        library = assert_builds(CC="clang", CXX="clang++") / "lib/libswitchblas-preload.so"
        assert "clang version" in HOST.run("readelf", "--string-dump=.comment", library)

    def test_bazel_7(self) -> None:
        bazel = new_folder() / "bazel"
        conda = [require_conda(), "create", "--yes", "--override-channels", "-c", "conda-forge"]
        HOST.run(*conda, "--prefix", bazel, "bazel=7")
        path = f"{bazel}/bin:/usr/bin:/bin"
        assert HOST.run("bazel", "--version", PATH=path).startswith("bazel 7.")
        assert_builds("--config=offline", PATH=path)

    def test_an_old_python_is_named_at_once(self) -> None:
        shell = Shell(new_clone())
        python = new_folder() / "python3"
        python.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.6.8\n')
        python.chmod(0o755)
        path = f"{python.parent}:/usr/bin:/bin"
        result = shell.attempt("tools/install", "prefix", CC="gcc", PATH=path)
        assert result.returncode == 1
        assert "needs Python 3.9 or later, but python3 is Python 3.6.8" in result.stderr

    def test_the_hpc_sdks_layout(self) -> None:
        sdk = new_folder()
        parts = {
            "cuda/12.6": ["bin/nvcc", "include/cuda_runtime.h", "lib64/libcudart_static.a"],
            "math_libs/12.6": ["include/cublas_v2.h", "lib64/libcublas.so"],
            "compilers": ["bin/nvcc"],
        }
        for root, files in parts.items():
            for file in files:
                HOST.run("install", "-D", "/dev/null", sdk / root / file)
        for folder in [*sdk.glob("cuda/12.6/*"), *sdk.glob("math_libs/12.6/*")]:
            (folder.parents[1] / folder.name).symlink_to(folder)
        with bazel_workspace(new_clone()) as clone:
            for home in ("compilers", "cuda", "cuda/12.6"):
                query = ["bazel", "query", "--output=build", "@local_cuda//:runtime"]
                rule = clone.run(*query, CUDA_HOME=str(sdk / home))
                for wanted in ("include/cuda_runtime.h", "include/cublas_v2.h", f",{sdk}/math_"):
                    assert wanted in rule, home
