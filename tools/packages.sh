# shellcheck shell=bash
# Installs what a script needs. Sourced by the scripts beside it.
#
# A requirement is "DEBIAN_PACKAGE PROBE WHAT". The probe is a command, a header in angle brackets,
# a Python module after "import:", or a path pattern.

build_requirements=(
  "g++ g++ a C and C++ compiler"
  "bazel-bootstrap bazel Bazel 4 or later"
  "python3 python3 Python 3"
  "libopenblas-dev <openblas_config.h> OpenBLAS"
  "libhwloc-dev <hwloc.h> hwloc 2 with its headers"
)
# shellcheck disable=SC2034
test_requirements=(
  "libgtest-dev <gtest/gtest.h> GoogleTest"
  "libgmock-dev <gmock/gmock.h> GoogleMock"
  "libblas-test /usr/lib/*/blas/xblat3d Netlib's BLAS testers"
)
# shellcheck disable=SC2034
hpl_requirement="hpcc hpcc the HPC Challenge benchmark, which has HPL"

is_present() {
  case $1 in
    '<openblas_config.h>') PATH=$PATH:/sbin ldconfig -p | grep 'libopenblas\.so\.0' >/dev/null ;;
    '<'*) echo "#include $1" | g++ -std=c++17 -E -x c++ - >/dev/null 2>&1 ;;
    import:*) /usr/bin/python3 -c "import ${1#import:}" 2>/dev/null ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

require() {
  local requirement package probe what packages=() descriptions=() as_root=()
  for requirement in "$@"; do
    read -r package probe what <<<"$requirement"
    is_present "$probe" && continue
    packages+=("$package")
    descriptions+=("  $package: $what")
  done
  ((${#packages[@]})) || return 0

  if ((EUID != 0)); then as_root=(sudo); fi
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
    printf '%s\n' "Please install these, given by their Debian names, and run this again:" \
      "${descriptions[@]}" >&2
    exit 1
  fi
  printf '%s\n' "Installing with ${as_root[*]:+sudo }apt-get:" "${descriptions[@]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

require_for_build() { require "${build_requirements[@]}" "$@"; }
