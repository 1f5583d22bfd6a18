# shellcheck shell=bash
# What the test scripts share. Each ends with `finish`, which prints its counts.

# shellcheck source=../lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"
# The commands' own lint covers it. To follow it from every test would treble shellcheck's time.
# shellcheck source=/dev/null
. "$COMMON_ROOT/scripts/lib/plan.sh"

help_if_asked "$@"
make_scratch
need_judge 2>/dev/null
# The scripts under test get the locale that this test was started in.
use_users_locale

root=$COMMON_ROOT
scratch=$COMMON_SCRATCH
passed=0
failed=0
skipped=0
output=''
errors=''
status=0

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
    printf '%sFAILED%s: %s\nThe last command run exited with %s:\n%s\n%s\n\n' "$COMMON_RED" "$COMMON_PLAIN" "$title" "$status" "$output" "$errors"
  fi
}

# ended STATUS TEXT...: whether the last run had this status and printed every TEXT.
ended() {
  local text
  [ "$status" -eq "$1" ] || return 1
  shift
  for text in "$@"; do
    [[ $output$'\n'$errors == *"$text"* ]] || return 1
  done
}

# expect TITLE STATUS TEXT...
expect() {
  assert "$1" ended "${@:2}"
}

# expect_not TITLE TEXT: the last run did not print it.
expect_not() {
  assert "$1" lacks "$2"
}

lacks() {
  [[ $output$'\n'$errors != *"$1"* ]]
}

# promptly COMMAND...: runs it, and asserts that it did not wait for a fixture's nap.
promptly() {
  local began=$SECONDS
  "$@"
  assert "ends long before the fixture would: $*" [ $((SECONDS - began)) -lt $((NAP / 2)) ]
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

# Makes $copy, a workspace with no problems, at a path with spaces. To save time it gets the built
# judge.
make_empty_workspace() {
  local built
  LC_ALL=C need_new_program 2>/dev/null
  copy="$scratch/a work space"
  mkdir -p "$copy/problems" "$copy/testcases" "$copy/target/built"
  for built in "${JUDGE_PROGRAM%/*}" "$(cache_folder judge-library)" "$(cache_folder toolkit-library)"; do
    [ ! -d "$built" ] || cp -R "$built" "$copy/target/built"
  done
  cp -R "$root/scripts" "$root/Cargo.toml" "$root/compete.toml" "$root/rustfmt.toml" "$copy"
}

# Prints the names of the problems that are started, a line each.
all_problems() {
  local not_started
  not_started=$("$JUDGE_PROGRAM" not-started "$root")
  "$root/scripts/check.sh" --list | sed -e 1d -e '$d' | tr -s ' ' | cut -d ' ' -f 2 | uniq | grep -v -x -F -e "${not_started:-/}"
}

# judges_of PROBLEM: prints a line `JUDGE FORMAT` for each judge. A problem with no judge has one
# line, with the judge `-`.
judges_of() {
  local judge problem format
  while read -r judge problem format _; do
    if [ "$problem" = "$1" ]; then
      echo "$judge $format"
    fi
  done < <("$root/scripts/check.sh" "$1" --list)
}

# fixture NAME CODE: writes a shell script that stands in for a solution, and sets $fixture.
fixture() {
  fixture=$scratch/$1
  printf '#!/bin/sh\n%s\n' "$2" >"$fixture" || return
  chmod +x "$fixture"
}

# Makes the problem `echo` in a new $copy, with a memory limit of 32 MiB, and moves to $scratch.
# shellcheck disable=SC2034 # The tests use the variables.
make_echo_problem() {
  make_empty_workspace
  "$copy/scripts/new.sh" echo >/dev/null
  manifest=$copy/problems/echo/Cargo.toml
  examples=$copy/problems/echo/examples
  cases=$copy/testcases/echo
  check=$copy/scripts/check.sh
  stress=$copy/scripts/stress.sh
  sed 's/^memory-limit-mib.*/memory-limit-mib = 32 # tight/' "$manifest" >"$scratch/manifest"
  cp "$scratch/manifest" "$manifest" || exit 1
  mkdir "$examples" || exit 1
  cd "$scratch" || exit 1
}

# add_case PATH INPUT ANSWER: both are printf formats.
# shellcheck disable=SC2059
add_case() {
  mkdir -p "$(dirname "$1")" || return
  printf -- "$2" >"$1.in" || return
  printf -- "$3" >"$1.out"
}

# judge CODE [OPTION...]: checks a shell script as an attempt at `echo`.
judge() {
  fixture solution "$1"
  run "$check" echo --solution ./solution "${@:2}"
}

# eventually COMMAND...: whether it succeeds within half a minute. A fixture that must be stopped
# sleeps for $NAP seconds, which is far longer, so it cannot pass by waking up.
# shellcheck disable=SC2034
NAP=150
eventually() {
  local tries=0
  until "$@"; do
    tries=$((tries + 1))
    [ "$tries" -lt 300 ] || return 1
    sleep 0.1
  done
}

# is_gone PID_FILE. A killed process may linger as a zombie where nothing reaps orphans.
is_gone() {
  [ -s "$1" ] || return 1
  ! ps -o stat= -p "$(cat "$1")" | grep -q '^ *[^Z ]'
}

# interrupt SIGNAL PID_FILE COMMAND...: once the file exists, sends INT to all of the command, as
# Ctrl-C does, or another signal to its shell alone. KILL-ALL is KILL for all of it.
interrupt() {
  local signal=$1
  local pid_file=$2
  local job
  set -m
  "${@:3}" >/dev/null 2>&1 &
  job=$!
  set +m
  eventually test -s "$pid_file"
  case $signal in
    INT) kill -INT -- "-$job" ;;
    KILL-ALL) kill -KILL -- "-$job" ;;
    *) kill "-$signal" "$job" ;;
  esac
  wait "$job" 2>/dev/null
  status=$?
}

# expect_clean_interruption PID_FILE COMMAND...: each signal ends it at once, and the process too.
expect_clean_interruption() {
  local pid_file=$1
  local pair signal wanted_status
  for pair in INT:130 TERM:143; do
    signal=${pair%:*}
    wanted_status=${pair#*:}
    rm -f "$pid_file"
    promptly interrupt "$signal" "$@"
    assert "the exit status after $pair" [ "$status" -eq "$wanted_status" ]
    assert "$pair leaves no process" eventually is_gone "$pid_file"
  done
}

finish() {
  echo "$passed passed, $failed failed, $skipped skipped"
  [ "$failed" -eq 0 ]
}
