# shellcheck shell=bash
# What the test scripts share. Each ends with `finish`, which prints its counts.

# shellcheck source=../lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

case ${1:-} in -h | --help) show_help ;; esac
make_scratch
passed=0 failed=0 skipped=0 output='' errors='' status=0

# run COMMAND...: sets $output, $errors and $status.
run() {
  output=$("$@" 2>"$scratch/errors")
  status=$?
  errors=$(cat "$scratch/errors")
}

# assert TITLE COMMAND...: the command must succeed.
assert() {
  local title=$1
  shift
  if "$@"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf '%sFAILED%s: %s\nThe last command run exited with %s:\n%s\n%s\n\n' "$red" "$plain" "$title" "$status" "$output" "$errors"
  fi
}

# ended STATUS TEXT...: whether the last run had this status and printed every TEXT.
ended() {
  local text
  [ "$status" -eq "$1" ] || return 1
  shift
  for text in "$@"; do [[ $output$'\n'$errors == *"$text"* ]] || return 1; done
}

# expect TITLE STATUS TEXT...
expect() {
  assert "$1" ended "${@:2}"
}

# have TOOL: says whether an optional tool is there. Its absence is a failure in CI.
have() {
  command -v "$1" >/dev/null && return 0
  if [ -n "${CI:-}" ]; then
    failed=$((failed + 1))
    echo "FAILED: CI needs ${2:-$1}"
  else
    skip "${2:-$1}"
  fi
  return 1
}

skip() {
  skipped=$((skipped + 1))
  echo "skipped: $1 is not installed"
}

# Makes $copy, a workspace with no problems, at a path with spaces.
make_empty_workspace() {
  copy="$scratch/a work space"
  mkdir -p "$copy/problems" "$copy/testcases"
  cp -R "$root/scripts" "$root/Cargo.toml" "$root/compete.toml" "$root/rustfmt.toml" "$copy"
}

# fixture NAME CODE: writes a shell script that stands in for a solution, and sets $fixture.
fixture() {
  fixture=$scratch/$1
  printf '#!/bin/sh\n%s\n' "$2" >"$fixture" && chmod +x "$fixture"
}

# eventually COMMAND...: whether it succeeds within a minute.
eventually() {
  local tries=0
  until "$@"; do
    [ $((tries += 1)) -lt 600 ] || return 1
    sleep 0.1
  done
}

# is_gone PID_FILE. A killed process may linger as a zombie where nothing reaps orphans.
is_gone() {
  [ -s "$1" ] && ! ps -o stat= -p "$(cat "$1")" | grep -q '^ *[^Z ]'
}

# interrupt PID_FILE COMMAND...: runs it as a terminal would, and sends Ctrl-C once the file exists.
interrupt() {
  set -m
  "${@:2}" >/dev/null 2>&1 &
  set +m
  eventually test -s "$1"
  kill -INT -- "-$!"
  wait "$!" 2>/dev/null
  status=$?
}

finish() {
  echo "$passed passed, $failed failed, $skipped skipped"
  [ "$failed" -eq 0 ]
}
