#!/usr/bin/env bash
# The man page, as a reader sees it, has every command, option and setting.
set -euo pipefail

prefix=${1:?usage: man_page_test.sh PREFIX, in an empty folder}
switchblas=$prefix/bin/switchblas
status=0
fail() {
  echo "$1" >&2
  status=1
}

page=$(groff -man -ww -Tutf8 -P-cbou -rLL=1000n "$prefix/share/man/man1/switchblas.1" 2>warnings)
if grep . warnings; then fail "groff warns"; fi
[[ $page == *"$("$switchblas" --version)"* ]] || fail "the version is missing"
[[ ! $page =~ @[A-Z]+@|\`|\]\( ]] || fail "markup is left: ${BASH_REMATCH[0]}"

commands=$("$switchblas" --help | awk '/^  [a-z]/ { print $1 }')
[[ $commands == *tune* ]] || fail "no commands were found in the help"
for command in $commands; do
  section=$(awk -v heading="   $command" '/^(   )?[^ ]/ { inside = $0 == heading } inside' <<<"$page" |
    tr -s ' \n' ' ')
  while read -r line; do
    [[ $section == *"$line"* ]] || fail "the section on $command lacks: $line"
  done < <(COLUMNS=1000 "$switchblas" "$command" --help | tr -d '`' | tr -s ' ' | sed 's/^usage://; /:$/d')
done

settings=$(awk -F'|' '/^\| name / { inside = 1 } /^$/ { inside = 0 } inside { print $2 }' \
  "$prefix/share/doc/switchblas/docs/settings.md" | grep -oE '[A-Z][A-Z0-9_]+')
[[ $settings == *BACKEND* ]] || fail "no settings were found in docs/settings.md"
for setting in $settings; do
  [[ $setting == NVBLAS_* ]] || setting=SWITCHBLAS_${setting#SWITCHBLAS_}
  grep -qE "^ {7}(.*, )?$setting\b" <<<"$page" || fail "$setting has no entry"
done
exit "$status"
