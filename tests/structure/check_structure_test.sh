#!/usr/bin/env bash
# tools/check_structure.py passes a small sound tree, and finds each fault that is added to it.
set -euo pipefail
shopt -s globstar

checker=$(realpath "$1")
cd "$TEST_TMPDIR"
status=0

add() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >>"$1"; }

make_sound_tree() {
  rm -rf src tests
  add src/routines/routines.table '# name precisions forms operation' '?gemm sd fc gemm void m' \
    '?getrf' '       sd fl getrf void m' '       n'
  add src/call/routine.h 'enum operation {' 'OPERATION_GEMM, OPERATION_GETRF,' '};'
  add src/lapack/lu.c 'const struct family family_lu = {OPERATION_GETRF};'
  add tests/lu_test.c 'OPERATION_GETRF family_getrf'
  add src/a.c '#include "src/a.h"' '#include "src/b.h"' 'OPERATION_GEMM; struct family_shape s;'
  add src/b.h '#include "src/c.h"'
  add src/c.h '#include "src/call/routine.h"'
}

# Takes a file, a line to add to it, and the whole complaint.
expect() {
  local output actual=0
  make_sound_tree
  add "$1" "$2"
  output=$(python3 "$checker" ./**/*.[ch] 2>&1) || actual=$?
  if [[ $output != "$3" || $actual != $((${#3} > 0)) ]]; then
    printf 'line %s: got status %s and: %s\n' "${BASH_LINENO[0]}" "$actual" "$output" >&2
    status=1
  fi
}

expect src/c.c '#include "src/c.h"' ''
expect src/b.c '#include "src/a.h"' 'these include each other: src/a -> src/b -> src/a'
expect src/c.c '#include "src/a.h"' 'these include each other: src/a -> src/b -> src/c -> src/a'
expect src/c.h '#include "b.h"' 'these include each other: src/b -> src/c -> src/b'
expect src/a.c OPERATION_GETRF 'src/a.c:4: names a LAPACK family: OPERATION_GETRF'
expect src/a.c '&family_getrf' 'src/a.c:4: names a LAPACK family: family_getrf'
expect src/a.c '&family_lu' 'src/a.c:4: names a LAPACK family: family_lu'
expect src/call/routine.h OPERATION_GETRF \
  'src/call/routine.h:4: names a LAPACK family: OPERATION_GETRF'
exit "$status"
