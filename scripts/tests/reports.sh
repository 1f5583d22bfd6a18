#!/usr/bin/env bash
# Tests check.sh's counts and figures, --case, --fail-fast, and a class's table.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
add_case "$cases/a" '1\n' '1\n'
add_case "$cases/easy/b" '1\n' '1\n'
add_case "$cases/hard/c" '2\n' '2\n'
add_case "$cases/hard/d" '1\n' '1\n'
fixture right 'cat'
fixture one 'echo 1'

# --- One case
judge 'seq 1 3000 >&2; cat' --case a
expect '--case shows all of standard error on a pass' 0 $'standard error:\n        1\n' $'  1500\n' $'  3000\n'
judge 'seq 1 3000 >&2' --case a
expect 'and on a failure' 1 $'  1500\n' $'  3000\n'
judge 'echo so far; exit 3' --case a
expect 'and what a crashed attempt had printed' 1 $'output:\n        so far'
judge 'seq 1 300000 >&2; cat' --case a --time-factor 10
expect 'up to a limit that it states' 0 '128 KiB are kept from each end' $'  300000\n'
judge 'echo my print >&2; cat'
expect_not 'a pass of all cases shows none' 'my print'
expect_not 'a problem with no generator gets no hint at stress.sh' stress.sh

# --- --fail-fast
judge "echo >>'$scratch/runs'; echo 1" --fail-fast
expect '--fail-fast' 1 'left the later cases untried' '2 passed, 1 failed'
assert 'runs no case after the failure' [ "$(wc -l <runs)" -eq 3 ]
judge cat --fail-fast
expect 'and all of them if none fails' 0 '4 passed, 0 failed'

# --- A class's table
mkdir class class/folder
cp right one class
echo 'begin end.' >class/Main.pas
echo 'fn main() { println!("1") }' >class/rusty.rs
run "$check" echo --solution class/* missing.cpp
for row in 'BAD  *class/Main.pas .*not supported.*' 'BAD  *class/folder .*' '1 WA  *class/one' 'AC  *class/right' \
  '1 WA  *class/rusty.rs' 'BAD  *missing.cpp .*not a readable file)'; do
  assert "the table has the row $row" grep -q -x ".* MiB  $row" <<<"$output"
done
expect 'groups get their counts' 1 'outside any group: 1 of 1, easy: 1 of 1, hard: 1 of 2  class/one' '10 passed, 5 failed'
assert 'nothing comes between the rows' [ "${output//building/}" = "$output" ]
run "$check" echo --solution ./one ./right --fail-fast
expect '--fail-fast stops each attempt apart' 1 ' 2/4 ' ' 4/4 ' 'left the cases after a failure untried'
echo 'fn main() { eprint!("{:p}", vec![1_u8; 80 << 20].as_ptr()) }' >greedy.rs
fixture spinning 'while :; do :; done'
run "$check" echo --solution greedy.rs ./right --case a
assert 'a row counts MLE' grep -q -x ' *0/1 .* 1 MLE  *greedy.rs' <<<"$output"
run "$check" echo --solution ./spinning ./right --case a --time-limit 50
assert 'and TLE' grep -q -x ' *0/1 .* 1 TLE  *./spinning' <<<"$output"

# --- A quiet report
judge cat
expect_not 'groups that have all passed get no counts' groups:
if have python3; then
  # on_terminal COMMAND...: prints the lines that stay on the screen.
  on_terminal() {
    TERM=xterm NO_COLOR=1 python3 -c '
import pty, sys, os
seen = []
pty.spawn(sys.argv[1:], lambda terminal: seen.append(os.read(terminal, 9999)) or seen[-1] and b"\0")
for line in b"".join(seen).decode().split("\r\n"):
    print(line.split("\r\033[K")[-1])
' "$@" </dev/null | tr -d '\000'
  }
  run on_terminal "$check" echo --solution ./one
  assert 'on a terminal, passing cases share a line' [ "$(grep -c '^  AC ' <<<"$output")" -eq 1 ]
  expect 'and a failure keeps its own' 0 'at most, over 3 cases' 'MiB  hard/c'
  run on_terminal "$check" echo --solution ./right --verbose
  assert 'with --verbose, each has one' [ "$(grep -c '^  AC ' <<<"$output")" -eq 4 ]
fi
if [ -w /dev/full ]; then
  "$check" echo --solution ./right >/dev/full 2>&1
  assert 'a report that cannot be written is no pass' [ $? -eq 1 ]
fi

# --- Failures that explain themselves
add_case near/long "$(seq 1 20)" 'Yes\n'
add_case near/short '1\n' '0.33333\n'
judge 'read n; read more && echo YES || echo 0.333334' --cases near
expect 'an input that is cut short has its path' 1 'the whole input is near/long.in' 'give --ignore-case' '--tolerance 1e-6'
expect_not 'one that is shown whole has none' short.in

# --- With a judge that sends the records in the file `records`, whatever it is given
program=$copy/target/built/judge/program
mv "$program" real-judge
fixture stand-in "[ \"\$1\" != cases ] || exec cat '$scratch/records'; exec '$scratch/real-judge' \"\$@\""
cp stand-in "$program"

# send MS:KIB...: a pass for each.
send() {
  local usage milliseconds kib
  for usage in "$@"; do
    milliseconds=${usage%:*}
    kib=${usage#*:}
    printf '%s\0' verdict AC ms "$milliseconds" kib "$kib" case name
  done >records
  printf '%s\0' end '' >>records
}

send 20:2048 900:10752 5:40960 30:1024
run "$check" echo
expect "a case's figures" 0 '900 ms   10.5 MiB  name'
run "$check" echo echo
expect 'the most time and the most memory' 0 '900 ms   40.0 MiB  at most, over 4 cases'
run "$check" echo --solution ./one ./right
expect 'and in a table' 0 '4/4   900 ms   40.0 MiB'
send 1:1 1:1 1:1
run "$check" echo
expect 'a case that goes missing' 1 'BAD 4 cases were found, but 3 came back' '3 passed, 1 failed'
: >records
run "$check" echo
expect 'a judge that stops' 1 'BAD the judging stopped early'

finish
