# shellcheck shell=bash
# Installs what a script needs. Sourced by the scripts beside it.
#
# A requirement is "DEBIAN_PACKAGE PROBE WHAT". The probe is a command, a header in angle brackets,
# a soname, a linker option, a Python module after "import:", or a path pattern.
#
# Under BUILDING_WHEEL=1 nothing is installed, since pip hides a question from sudo. Nor is OpenBLAS
# needed then, since NumPy brings its own.

build_requirements=(
  "g++ ${CXX:-g++} a C and C++ compiler"
  "bazel-bootstrap bazel Bazel 4 or later"
  "python3 python3 Python 3.9 or later"
  "libhwloc-dev <hwloc.h> hwloc 2 with its headers"
  "nlohmann-json3-dev <nlohmann/json.hpp> JSON for Modern C++, version 3.9 or later"
)
[[ -n ${BUILDING_WHEEL-} ]] || build_requirements+=("libopenblas-dev libopenblas.so.0 OpenBLAS")
# shellcheck disable=SC2034
test_requirements=(
  "libgtest-dev <gtest/gtest.h> GoogleTest"
  "libgmock-dev <gmock/gmock.h> GoogleMock"
  "libopenblas-dev -lblas a system BLAS to link test programs with"
)
# shellcheck disable=SC2034
hpl_requirement="hpcc hpcc the HPC Challenge benchmark, which has HPL"
# An installation with tests has copies of these.
netlib_testers=(
  "libblas-test /usr/lib/*/blas/xblat3d Netlib's BLAS testers"
  "liblapack-test /usr/lib/*/lapack/xlintstd Netlib's LAPACK tests"
)
# Tests that lack one of these are skipped.
# shellcheck disable=SC2034
test_extras=(
  "${netlib_testers[@]}"
  "libblas3 /usr/lib/*/blas/libblas.so.3 the reference BLAS"
  "libblas-dev /usr/lib/*/blas/libblas.a the reference BLAS as an archive"
  "libopenblas64-0-pthread libopenblas64.so.0 OpenBLAS with 64-bit integers"
  "locales /usr/share/i18n/locales/de_DE a locale with a decimal comma"
  "openmpi-bin mpirun Open MPI"
  "python3-matplotlib import:matplotlib matplotlib, for switchblas plot"
  "$hpl_requirement"
)

is_present() {
  case $1 in
    lib*.so*) [[ $(PATH=$PATH:/sbin ldconfig -p) == *$1* || $("${CXX:-g++}" -print-file-name="$1") == /* ]] ;;
    -l*) [[ $("${CXX:-g++}" -print-file-name="lib${1#-l}.so") == /* ]] ;;
    '<'*) echo "#include $1" | "${CXX:-g++}" -std=c++17 -E -x c++ - >/dev/null 2>&1 ;;
    import:*) /usr/bin/python3 -c "import ${1#import:}" 2>/dev/null ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Fails, after naming them, if packages are missing that it cannot install.
require() {
  local requirement package probe what packages=() descriptions=() as_root=()
  for requirement in "$@"; do
    read -r package probe what <<<"$requirement"
    is_present "$probe" 2>/dev/null && continue
    packages+=("$package")
    descriptions+=("  $package: $what")
  done
  ((${#packages[@]})) || return 0

  if ((EUID != 0)); then as_root=(sudo); fi
  if [[ -n ${BUILDING_WHEEL-} ]] || ! command -v apt-get >/dev/null ||
    ! command -v "${as_root[0]:-true}" >/dev/null; then
    printf '%s\n' "These are missing, by their Debian names; please install them:" \
      "${descriptions[@]}" >&2
    return 1
  fi
  printf '%s\n' "Installing with ${as_root[*]:+sudo }apt-get:" "${descriptions[@]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

is_recent_python() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null; }

# Also sets toolchain_options, for Bazel. Its steps see only the system's folders and few variables,
# so that a change of the environment rebuilds nothing. A compiler or Python from a module needs more.
require_for_build() {
  require "${build_requirements[@]}" "$@" || return
  toolchain_options=()
  if [[ -z ${CC-} ]] && is_recent_python /usr/bin/python3; then return; fi
  if ! is_recent_python python3; then
    echo "The build needs Python 3.9 or later, but python3 is $(python3 --version 2>&1)." \
      "Put a newer one first on PATH." >&2
    return 1
  fi
  # shellcheck disable=SC2034
  toolchain_options=(--{,host_}action_env={PATH,LD_LIBRARY_PATH,LIBRARY_PATH})
}
