#!/usr/bin/env bash
# run-tests counts rightly, and passes neither without a GPU nor without its programs.
set -euo pipefail

samples=$(realpath "$2")
cp "$1" "$TEST_TMPDIR/run-tests"
cd "$TEST_TMPDIR"
status=0

# Makes a program that runs the named samples.
program() {
  local IFS=: cases=("${@:2}")
  printf '#!/bin/sh\nexec "%s" "--gtest_filter=None:%s"\n' "$samples" "${cases[*]/#/Cuda.}" >"$1"
  chmod +x "$1"
}

# Takes the exit status, a pattern for the output, and the arguments.
expect() {
  local output actual=0
  output=$(bash run-tests "${@:3}" 2>&1) || actual=$?
  if [[ $actual != "$1" || ! $output =~ $2 ]]; then
    printf 'line %s: expected status %s and /%s/, got %s and:\n%s\n' \
      "${BASH_LINENO[0]}" "$1" "$2" "$actual" "$output" >&2
    status=1
  fi
}

printf '%s\n' 'conformance_test gpu' 'kernel_test gpu' 'host_test' >test_programs
printf '%s\n' 'cpu' 'cuda' 'cuda TILE=1' >conformance_variants
program conformance_test Skips
program kernel_test PassesOnGpu PassesWithoutGpu
program host_test
expect 0 '2 passed, 0 failed, 2 skipped, 1 on a GPU$' --gpu
expect 0 'conformance_test cuda TILE=1: 0 passed, 0 failed, 1 skipped, 0 on a GPU, [0-9]+ s' --gpu
expect 0 '^== kernel_test --gtest_filter=[^=]*$' kernel_test --gpu
expect 0 '0 passed, 0 failed, 3 skipped, 0 on a GPU$' conformance_test
expect 2 "'kernel' is none of" kernel
expect 2 'usage' --cpu

expect 1 'no test ran on a GPU' --gpu conformance_test
program kernel_test SkipsAfterFindingAGpu PassesWithoutGpu
expect 1 '1 passed, 0 failed, 3 skipped, 0 on a GPU.*no test ran on a GPU' --gpu

# From here on some test does run on a GPU, so each failure has its own cause.
program conformance_test PassesOnGpu
expect 0 '3 passed, 0 failed, 1 skipped, 2 on a GPU$' --gpu
expect 1 'host_test: it ran no test'
program kernel_test
expect 1 'kernel_test [^ ]*: it ran no test' --gpu
program kernel_test Fails
expect 1 "the sample's complaint.*2 passed, 1 failed" --gpu
program kernel_test PassesOnGpu ExitsEarly
expect 1 'it did not end well \(status 0\)' --gpu
program kernel_test PassesOnGpu
sed -i 's/^exec //; $a exit 3' kernel_test
expect 1 'it did not end well \(status 3\)' --gpu
program kernel_test PassesOnGpu
rm host_test
expect 1 'host_test [^ ]*: the program is missing' --gpu
rm test_programs
expect 1 'test_programs'
exit "$status"
