#!/usr/bin/env bash
# Usage: scripts/tests/wrong-solutions.sh [PROBLEM...]
#
# Tests the tests, and the pages problems/*/mistakes.md. It builds the wrong program that each
# section shows, and checks all that the section says of it, and its stored fingerprint. PROBLEM is
# the name of a folder in problems/; default: all that are started. See docs/mistakes.md.

# mistakes/unpack.rs writes a section into a folder, which the functions below take as MISTAKE:
#
#   wrong.rs             the program with the mistake; it may be in another language
#   program              the path of the program without it; empty if that is the textbook solution
#   cases                the cases that reject it, a line each; the first is the editorial's
#   verdicts             the verdicts that count as rejecting it, such as TLE|MLE
#   accepted-at          the judges and formats that must accept it; all others must reject it
#   written-for          the only formats that the program reads; empty if it reads them all
#   example/             the page's input and right answer, as a case; may be missing
#   wrong-output         what the page says that it prints there; only for a wrong answer
#   found-by-stress      exists if stress.sh must find it

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2
# shellcheck source=/dev/null
. "$root/scripts/mistakes/steps.sh"

check=$root/scripts/check.sh
: >"$scratch/seen"

# is_rejected MISTAKE: whether the last check failed with one of the mistake's verdicts.
is_rejected() {
  local verdicts
  verdicts=$(cat "$1/verdicts")
  [ "$status" -eq 1 ] || return 1
  grep -q -E "^  ($verdicts) " <<<"$output"
}

# input_is_small: whether the last stress test showed an input of 1 to 8 lines, each of at most 41
# characters after its indentation of 4.
input_is_small() {
  local input
  input=$(sed -n '/^input:/,/^expected:/s/^    //p' <<<"$output")
  [ -n "$input" ] || return 1
  [ "$(wc -l <<<"$input")" -le 8 ] || return 1
  ! grep -q -E '.{42}' <<<"$input"
}

# is_listed FILE LINE
is_listed() {
  grep -q -x -F -e "$2" "$1"
}

# reads_format MISTAKE FORMAT
reads_format() {
  [ ! -s "$1/written-for" ] || is_listed "$1/written-for" "$2"
}

# is_new TEXT: whether this is the first call with it. Several mistakes are put into one program.
is_new() {
  ! is_listed "$scratch/seen" "$1" || return 1
  echo "$1" >>"$scratch/seen"
}

# format_of CASE: prints `luogu` for luogu/sample, and nothing for a case of the default format.
format_of() {
  case $1 in
    */*) echo "${1%%/*}" ;;
  esac
}

# run_wrong MISTAKE FORMAT SCRIPT ARGUMENT...: runs check.sh or stress.sh on the wrong program.
# FORMAT may be empty, for the default.
run_wrong() {
  local mistake=$1 format=$2
  shift 2
  # A busy machine must not turn another verdict into TLE.
  local time_factor=10
  if grep -q TLE "$mistake/verdicts"; then
    time_factor=1
  fi
  fixture attempt "exec '$mistake/wrong' $format"
  run "$@" --solution "$fixture" --time-factor "$time_factor"
}

# test_example MISTAKE PROBLEM FORMAT
test_example() {
  local mistake=$1 problem=$2 format=$3
  local name=${mistake##*/}
  local call=("$check" "$problem" ${format:+--format "$format"} --cases "$mistake/example")

  run "${call[@]}" --time-factor 10
  expect "the submission agrees with the right answer in the example of $name" 0
  run_wrong "$mistake" "$format" "${call[@]}"
  assert "its example rejects $name" is_rejected "$mistake"

  if [ -f "$mistake/wrong-output" ]; then
    run "$mistake/wrong" ${format:+"$format"} <"$mistake/example/example.in"
    assert "$name prints what its example says" [ "$output" = "$(cat "$mistake/wrong-output")" ]
  fi
}

# test_accepted MISTAKE PROGRAM JUDGE FORMAT: PROGRAM is `right` or `wrong`.
test_accepted() {
  local mistake=$1 program=$2 judge=$3 format=$4
  fixture attempt "exec '$mistake/$program' $format"
  run "$check" "$judge" --solution "$fixture" --time-factor 10 --memory-limit 256
  expect "$judge accepts the $program program of ${mistake##*/}" 0
}

# named_case_rejects MISTAKE JUDGE FORMAT: whether the judge has one of the mistake's cases, and
# rejects the mistake with it.
named_case_rejects() {
  local mistake=$1 judge=$2 format=$3
  local case_name case_format
  while read -r -u 5 case_name; do
    case_format=$(format_of "$case_name")
    [ "${case_format:-$format}" = "$format" ] || continue
    run_wrong "$mistake" "$format" "$check" "$judge" --case "${case_name#*/}"
    if is_rejected "$mistake"; then
      return 0
    fi
  done 5<"$mistake/cases"
  return 1
}

# test_rejected MISTAKE JUDGE FORMAT: tries the named cases first, because a program that runs out of
# time is slow to check on all of them.
test_rejected() {
  local mistake=$1 judge=$2 format=$3
  if ! named_case_rejects "$mistake" "$judge" "$format"; then
    run_wrong "$mistake" "$format" "$check" "$judge" --fail-fast
    is_rejected "$mistake" || run_wrong "$mistake" "$format" "$check" "$judge"
  fi
  assert "$judge rejects ${mistake##*/}" is_rejected "$mistake"
}

# test_at_judge MISTAKE JUDGE FORMAT
test_at_judge() {
  local mistake=$1 judge=$2 format=$3
  # A mistake proves nothing unless the program that it was put into is right.
  if [ -f "$mistake/right" ] && is_new "$judge $(cat "$mistake/program")"; then
    test_accepted "$mistake" right "$judge" "$format"
  fi
  if is_listed "$mistake/accepted-at" "$judge" || is_listed "$mistake/accepted-at" "$format"; then
    test_accepted "$mistake" wrong "$judge" "$format"
  else
    test_rejected "$mistake" "$judge" "$format"
  fi
}

# test_at_each_judge MISTAKE JUDGES: JUDGES is what judges_of prints.
test_at_each_judge() {
  local mistake=$1 judges=$2
  local judge format name
  while read -r name; do
    assert "${mistake##*/} names $name, a judge or a format" grep -q -w -F -e "$name" <<<"$judges"
  done < <(cat "$mistake/accepted-at" "$mistake/written-for")

  while read -r -u 6 judge format; do
    if [ "$judge" != - ] && reads_format "$mistake" "$format"; then
      test_at_judge "$mistake" "$judge" "$format"
    fi
  done 6<<<"$judges"
}

# test_stress MISTAKE PROBLEM FORMAT
test_stress() {
  local mistake=$1 problem=$2 format=$3
  local name=${mistake##*/} kept
  run_wrong "$mistake" "$format" "$root/scripts/stress.sh" "$problem" ${format:+--format "$format"}
  expect "stress.sh finds $name" 1 'WA: '
  assert "stress.sh shrinks $name to at most 8 short lines" input_is_small
  kept=$(sed -n 's/^kept in: //p' <<<"$output")
  rm -rf "$kept"
}

# test_mistake MISTAKE PROBLEM JUDGES
test_mistake() {
  local mistake=$1 problem=$2 judges=$3
  local name=${mistake##*/} case_name format

  # A user's page may claim nothing, and only a native program is run here.
  [[ -s $mistake/verdicts && -s $mistake/cases ]] || return 0
  need_built attempt "$mistake"/wrong.*
  [ -x "$BUILD_PROGRAM" ] || return 0
  ln "$BUILD_PROGRAM" "$mistake/wrong"
  if [ -s "$mistake/program" ]; then
    must_build attempt "$root/problems/$problem/$(cat "$mistake/program")" 2>/dev/null
    ln "$BUILD_PROGRAM" "$mistake/right"
  fi

  while read -r -u 5 case_name; do
    format=$(format_of "$case_name")
    run_wrong "$mistake" "$format" "$check" "$problem" --case "$case_name"
    assert "$case_name rejects $name" is_rejected "$mistake"
  done 5<"$mistake/cases"

  test_at_each_judge "$mistake" "$judges"

  # The example and the stress test are in the format of the editorial's case.
  read -r case_name <"$mistake/cases"
  format=$(format_of "$case_name")
  if [ -d "$mistake/example" ]; then
    test_example "$mistake" "$problem" "$format"
  fi
  if [ -f "$mistake/found-by-stress" ] && [ -f "$root/problems/$problem/examples/stress.rs" ]; then
    test_stress "$mistake" "$problem" "$format"
  fi
}

# test_problem PROBLEM
test_problem() {
  local problem=$1
  local package=$root/problems/$problem
  local judges mistake

  judges=$(judges_of "$problem")
  assert "check.sh --list shows $problem" [ -n "$judges" ]

  # Most mistakes are put into the textbook solution, which must be right without them.
  if [ -f "$package/examples/textbook.rs" ]; then
    run "$check" "$problem" --solution "$package/examples/textbook.rs" --time-factor 10
    expect "the textbook solution of $problem" 0
  fi
  if grep -q -s -F '| Caught by |' "$package/README.md"; then
    assert "the editorial's table of mistakes has its page" [ -f "$package/mistakes.md" ]
  fi
  [ -f "$package/mistakes.md" ] || return 0

  plan_and_build mistakes "$package/" --check 2>/dev/null
  build_mistakes 2> >(grep -v '^building ' >&2)
  run take_step run
  expect "the fingerprints of $problem hold, and its editorial claims just what is tested" 0
  expect_not "each mistake of $problem is named for its own program" 'never name'

  for mistake in "$scratch/mistakes/$problem"/*; do
    test_mistake "$mistake" "$problem" "$judges"
  done
}

if [ $# -eq 0 ]; then
  # shellcheck disable=SC2046 # They are names, a line each.
  set -- $(all_problems)
fi
for package in "$@"; do
  test_problem "${package##*/}"
done

finish
