"""The sources of the projects that use an installed switchblas."""

# Exits with 0 if a product is right. With OWN_API, it prints the header's and library's versions.
PROGRAM = r"""
#include <stdio.h>
#ifdef OWN_API
#include <switchblas.h>
#endif

void dgemm_(const char *, const char *, const int *, const int *, const int *, const double *,
            const double *, const int *, const double *, const int *, const double *, double *,
            const int *);

enum { N = 200 };
static double a[N * N], c[N * N];

int main(void) {
  const int n = N;
  const double one = 1, zero = 0;
  for (int i = 0; i < N * N; i++) a[i] = 2;
  dgemm_("N", "N", &n, &n, &n, &one, a, &n, a, &n, &zero, c, &n);
#ifdef OWN_API
  printf("%s %s\n", SWITCHBLAS_VERSION, switchblas_version());
#endif
  for (int i = 0; i < N * N; i++) {
    if (c[i] != 4 * N) return 1;
  }
  return 0;
}
"""

# Exits with 0 if LAPACK factors the matrix min(i, j) into a triangle of ones.
LAPACK_PROGRAM = r"""
#include <stddef.h>

void dpotrf_(const char *, const int *, double *, const int *, int *, size_t);

enum { N = 300 };
static double a[N][N];

int main(void) {
  int n = N, info = -1;
  for (int j = 0; j < N; j++) {
    for (int i = j; i < N; i++) a[j][i] = j + 1;
  }
  dpotrf_("L", &n, &a[0][0], &n, &info, 1);
  for (int j = 0; j < N; j++) {
    for (int i = j; i < N; i++) info |= a[j][i] != 1;
  }
  return info != 0;
}
"""

CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.13)
project(consumer C)
find_package(switchblas ${WANTED} REQUIRED)
add_executable(program program.c)
target_compile_definitions(program PRIVATE OWN_API)
target_link_libraries(program switchblas::switchblas)
"""

CMAKE_PROJECT_OF_ANY_BLAS = """
cmake_minimum_required(VERSION 3.13)
project(consumer C)
find_package(BLAS REQUIRED)
add_executable(program program.c)
target_link_libraries(program ${BLAS_LIBRARIES})
"""

BAZEL_WORKSPACE = """
local_repository(name = "switchblas", path = "../checkout")

load("@switchblas//tools/bazel:cuda_toolkit.bzl", "cuda_toolkit")
load("@switchblas//tools/bazel:stand_ins.bzl", "offline_stand_ins")

cuda_toolkit(name = "local_cuda")

offline_stand_ins()
"""

BAZEL_BUILD = """
cc_binary(
    name = "program",
    srcs = ["program.c"],
    local_defines = ["OWN_API"],
    deps = ["@switchblas"],
)
"""
