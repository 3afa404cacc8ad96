#!/usr/bin/env bash
# Bash completion offers what the command's help lists, and what fits the place.
set -uo pipefail

prefix=${1:?usage: completion_test.sh PREFIX, in an empty folder}
# shellcheck source=tools/package/completion.bash.in
source "$prefix/share/bash-completion/completions/switchblas" || exit 1
PATH=$prefix/bin:$PATH
touch 'a b.profile' calls.log || exit 1
status=0

# Prints the sorted offers for the last of the words, which are split as bash would.
offers() {
  COMP_WORDS=("$@")
  COMP_CWORD=$(($# - 1))
  local word=${COMP_WORDS[-1]}
  _switchblas "$1" "${word#=}" "${COMP_WORDS[-2]}"
  printf '%s\n' "${COMPREPLY[@]}" | sort -u
}

# expect OFFERS WORD...: the offers are one a line, in any order.
expect() {
  local offered
  offered=$(offers "${@:2}")
  [[ $offered == "$(sort -u <<<"$1")" ]] && return
  printf "'%s' offers:\n%s\ninstead of:\n%s\n" "${*:2}" "$offered" "$1" >&2
  status=1
}

commands=$(switchblas --help | awk '/^  [a-z]/ { print $1 }')
expect "$commands"$'\n--help\n--version' switchblas ''
expect tune switchblas tun
for command in $commands; do
  expect "$(switchblas "$command" --help | grep -oP '^  (-\w, )?\K--\S+')" switchblas "$command" --
done
expect --quick switchblas tune --qu
expect '' switchblas no-such-command ''

files=$'a b.profile\ncalls.log'
expect "$files" switchblas tune --out ''
expect "$files" switchblas tune --out =
expect calls.log switchblas tune --from = c
expect "$files" switchblas report --json ''
expect '' switchblas tune --budget ''

expect $'dgemm\ndgemmt\ndgemv' switchblas explain dgem
expect idamax switchblas explain idamax
expect '' switchblas explain drotg
expect zher2k switchblas bench --json dgemm n = 8 zher2k
expect dtrsm switchblas plot dtrsm
expect '' switchblas explain dgemm transa = d

expect switchblas switchblas run -- switchbla
expect switchblas switchblas run switchbla
expect calls.log switchblas run -- cat c
expect '' switchblas run -- cat --h

# A later release needs no new completion.
# shellcheck disable=SC2317
later() { printf 'usage: switchblas new [OPTION...]\n\n  --fresh FILE  is new\n'; }
expect --fresh later new --f
expect calls.log later new --fresh c
exit "$status"
