#!/usr/bin/env bash
# Tests published packages from end to end. The judge's unit tests have each kind's details.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
fixture right 'exec cat'
fixture partly 'exec sed s/2/0/'

# with SOLUTION CASES [OPTION...]
with() {
  run "$check" --solution "$1" --cases "${@:2}"
}

# write FILE LINE...
write() {
  mkdir -p "$(dirname "$1")" || return
  printf '%s\n' "${@:2}" >"$1"
}

# add_numbers INPUT ANSWER: three cases, whose number takes the place of the # in each path.
add_numbers() {
  local number
  for number in 1 2 3; do
    write "${1/\#/$number}" "$number"
    write "${2/\#/$number}" "$number"
  done
}

# add_program FILE CODE: a checker or an interactor that needs no building.
add_program() {
  write "$1" '#!/bin/sh' "$2"
  chmod +x "$1"
}

# --- Hydro: subtasks and scores
add_numbers 'hydro/testdata/#.in' 'hydro/testdata/#.out'
write hydro/problem.yaml 'title: Echo'
write hydro/testdata/config.yaml 'time: 1500ms' 'memory: 64m' 'subtasks:' \
  '  - {score: 20, cases: [{input: 1.in, output: 1.out}]}' \
  '  - {score: 30, cases: [{input: 2.in, output: 2.out}]}' \
  '  - {score: 50, if: [2], cases: [{input: 3.in, output: 3.out}]}'
with right hydro
expect "Hydro's export" 0 "Hydro's testdata/config.yaml" '1500 ms, 64 MiB' 'score: 100 of 100'
with partly hydro/testdata --time-limit 2500
expect 'its data folder, and an option that comes first' 1 '2500 ms, 64 MiB'
expect 'less than full marks' 1 'subtask 3: 0 of 50, as it needs subtask 2' 'score: 20 of 100'
echo 'fn main(' >broken.rs
run "$check" --solution right --solution partly broken.rs --cases hydro
assert 'an attempt that does not compile scores 0' grep -q '^ *0 .* CE  *broken.rs$' <<<"$output"
assert "a class's table has a column of scores" grep -q '^ *20 .* partly$' <<<"$output"
with right hydro/testdata --ignore-settings
expect '--ignore-settings judges the bare files' 0 '1000 ms, 256 MiB'
expect_not 'which have no score' 'score:'

# --- Hydro: files, and a checker of its own
add_numbers 'own/#.in' 'own/#.out'
write own/config.yaml 'filename: echo' 'checker_type: testlib' 'checker: judge.sh'
add_program own/judge.sh "touch '$scratch/ran'"'
cmp -s "$2" "$3" && echo ok fine >&2 && exit 0
grep -q -x 0 "$2" && echo points 0.5 half >&2 && exit 7
echo wrong answer >&2
exit 1'
fixture filed 'sed s/2/0/ echo.in >echo.out'
with filed own
expect "a package's program is refused" 2 judge.sh --trust
assert 'and is not run' [ ! -e ran ]
with filed own --trust
expect "with --trust, its partial points count" 1 'score: 83 of 100'
write own/config.yaml 'tiem: 1s'
with right own
expect 'a misspelt key' 2 '`tiem`' --ignore-settings
write own/config.yaml 'time：1s'
with right own
expect 'a full-width colon' 2 full-width
rm own/judge.sh
write own/config.yaml 'cases: [{input: 1.in, output: 1.out}, {input: 4.in, output: 4.out}]'
with right own
expect 'a missing file is BAD, and those left out are named' 1 BAD '4.in is missing' 'not used: 2.in'

# --- Luogu: a limit for one case, and two ways to score
add_numbers 'luogu/#.in' 'luogu/#.out'
write luogu/config.yml '1.in: {score: 10}' '2.in: {timeLimit: 1, score: 30}' '3.in: {score: 60, subtaskId: 1}'
fixture busy 'i=0; while [ $i -lt 90000 ]; do i=$((i + 1)); done; exec cat'
run "$check" --solution busy ./right --cases luogu --time-factor 10
expect "Luogu's limit for one case" 1 "Luogu's config.yml" '1 TLE' '70|60' 'the first holds if a subtask scores the sum'

# --- Kattis
add_numbers 'kattis/data/secret/#/a.in' 'kattis/data/secret/#/a.ans'
write kattis/problem.yaml 'type: scoring' 'validator_flags: float_tolerance 0.1'
write kattis/data/testdata.yaml 'on_reject: continue' 'accept_score: 10' 'grader_flags: always_accept'
fixture nearly 'exec sed s/$/.05/'
with nearly kattis
expect "Kattis's tolerance, and a time limit that is not stated" 0 'no time limit' 'score: 30 of 30'
with partly kattis
expect 'its legacy scores' 1 'secret/2: 0 of 10' 'score: 20 of 30'
with nearly kattis/data/secret/2
expect 'one of its groups' 0 '1 passed'
cp -R kattis/data orphan
with right orphan
expect 'its data without problem.yaml' 0 'with no problem.yaml' '3 passed'
if have zip && have unzip; then
  zip -q -r wrapped.zip hydro
  with partly wrapped.zip
  expect 'a zip with a folder around the package' 1 'score: 20 of 100'
  (cd kattis && zip -q -r ../echo.kpp .)
  with nearly echo.kpp
  expect 'a .kpp' 0 'score: 30 of 30'
  add_numbers 'zipped/#.in' 'zipped/#.out'
  write zipped/rule.h '#define SAME 0'
  write zipped/judge.c '#include <stdio.h>' '#include "rule.h"' \
    'int main(int count, char **files) { return fgetc(fopen(files[1], "r")) == fgetc(fopen(files[2], "r")) ? SAME : 1; }'
  write zipped/config.yaml 'checker_type: qduoj' 'checker: judge.c'
  zip -q -r checked.zip zipped
  if have cc; then
    with right checked.zip --trust
    expect 'a checker in a zip' 0 building 'score: 100 of 100'
    with right checked.zip --trust
    expect_not 'is built once' building
    write zipped/rule.h '#define SAME 1'
    zip -q -r checked.zip zipped
    with right checked.zip --trust
    expect 'and again when its header has changed' 1 building 'score: 0 of 100'
  fi
fi

if have python3; then
  add_numbers 'current/data/secret/#.in' 'current/data/secret/#.ans'
  write current/problem.yaml 'problem_format_version: 2025-09' 'type: scoring' 'limits: {time_limit: 2}'
  write current/data/secret/test_group.yaml 'max_score: 60' 'output_validator_args: ["0.25"]'
  write current/output_validator/judge.py 'import sys' 'got = sys.stdin.read()' \
    'if got == "0\n": open(sys.argv[3] + "score_multiplier.txt", "w").write(sys.argv[4])' \
    'sys.exit(42 if got in ("0\n", open(sys.argv[2]).read()) else 43)'
  with partly current --trust
  expect "the current format, with a validator's share" 1 '2000 ms' 'score: 45 of 60'

  write talk/data/secret/1.in 2
  write talk/problem.yaml 'validation: custom interactive'
  write talk/.timelimit 3
  write talk/output_validators/talk.py 'import sys' 'asked = open(sys.argv[1]).read()' \
    'print(asked, end="", flush=True)' 'sys.exit(42 if sys.stdin.readline() == asked else 43)'
  fixture reply 'read -r line; echo "$line"'
  with reply talk
  expect "DOMjudge's interactor needs trust too" 2 talk.py --trust
  with reply talk --trust
  expect 'and no answers' 0 '3000 ms' '1 passed'
fi

# --- UOJ
add_numbers 'uoj/input#.txt' 'uoj/output#.txt'
write uoj/ex_input1.txt 4
write uoj/ex_output1.txt 5
write uoj/problem.conf 'use_builtin_judger on' 'use_builtin_checker ncmp' 'n_tests 3' 'n_ex_tests 1'
with right uoj
expect "UOJ's extra test" 1 "testlib's ncmp" 'score: 97 of 100'

# --- cargo-compete
write suite.yml 'type: Batch' 'timelimit: 2s 500ms' 'match: SplitWhitespace' 'cases:' \
  '  - in: |' '      1  2' '    out: |' '      1 2'
with right suite.yml
expect "cargo-compete's samples" 0 '2500 ms' sample1
add_case "$cases/a" '1\n' '1\n'
printf '%s\n' 'cases:' '  - {name: pasted, in: "2", out: "2"}' >>"$cases.yml"
run "$check" echo --solution partly
expect "and those in the workspace's own suite" 1 pasted '1 passed'
judge "exec sed 's/\$/ /'" --cases "$cases"
expect 'which --cases does not make stricter' 0 '2 passed'

# --- Bare files beside something that is not understood
add_numbers 'bare/#.in' 'bare/#.out'
write bare/data.yml '# Only the name matters.'
with right bare
expect 'settings that are not supported' 2 data.yml --ignore-settings
rm bare/data.yml
write bare/spj.cpp '# Only the name matters.'
with right bare
expect 'a checker that nothing names' 1 'BAD not used: spj.cpp' '3 passed, 1 failed'
with right bare --ignore-settings
expect 'unless it is said to be none' 0 '3 passed'
mkdir contest
mv hydro uoj contest
with right contest
expect 'several problems' 2 'several problems'

for number in 1 2 3 4; do
  add_case "manual/$number" "$number\n" "$number\n"
done
sed -n '/^```yaml$/,/^```$/p' "$root/docs/packages.md" | grep -v '^```' >manual/config.yaml
with partly manual
expect "the manual's package" 1 'subtask 1: 15 of 30' 'subtask 2: 0 of 70, as it needs subtask 1'

finish
