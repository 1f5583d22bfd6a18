#!/usr/bin/env bash
# Tests run.sh.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
runner=$copy/scripts/run.sh

# attempt CODE [OPTION...]
attempt() {
  fixture solution "$1"
  run "$runner" --solution ./solution "${@:2}"
}

# last_line_is PATTERN: of standard error.
last_line_is() {
  tail -n 1 <<<"$errors" | grep -q -x -E -e "$1"
}

# after_a_pause COMMAND...
after_a_pause() {
  sleep 2
  "$@"
}

usage='[0-9]+ ms, [0-9]+\.[0-9] MiB'

run "$runner" echo <<<'1 2'
assert "the problem's own solution" [ "$status:$output" = '0:1 2' ]
assert 'the last line has the time and the memory' last_line_is "$usage"
attempt 'seq 1 100000; seq 1 100000 >&2; printf open >&2' --time-factor 10 </dev/null
assert 'standard output passes whole' [ "$output" = "$(seq 1 100000)" ]
all_but_last_line=${errors%$'\n'*}
assert 'so does standard error' [ "$all_but_last_line" = "$(seq 1 100000)"$'\nopen' ]
attempt 'od -An -c | tr -d " "' < <(printf '\357\273\2771\r2\032')
assert 'an input reads as a clean one' [ "$output" = '1\n2' ]
attempt cat < <(printf '\377\3761\000')
expect 'UTF-16 is named' 2 'UTF-16'
attempt cat --time-limit 500 < <(after_a_pause echo late)
expect 'a slow pipe is not timed' 0 late

fixture solution 'printf 4'
first_line=$("$runner" --solution ./solution </dev/null 2>&1 | head -n 1)
assert 'an open line of output is ended before the time' [ "$first_line" = 4 ]
fixture solution 'seq 1 100000; seq 1 100000 >&2'
output=$("$runner" --solution ./solution --time-limit 500 </dev/null 2>&1 | after_a_pause cat)
assert 'a slow reader is not timed either' [ "$(grep -c -x '[0-9]*' <<<"$output")" -eq 200000 ]

mkfifo questions answers
fixture solution 'while read -r n; do echo $((2 * n)); done'
"$runner" --solution ./solution <questions >answers 2>/dev/null &
exec 7>questions 8<answers
replies=''
for number in 1 2; do
  echo "$number" >&7
  read -r -t 60 -u 8 reply
  replies+=$reply
done
exec 7>&-
wait $!
assert 'another program can drive it through pipes' [ "$?:$replies" = 0:24 ]
exec 8<&-

# --- Failures
attempt 'echo so far; exit 3' </dev/null
assert 'a crash keeps what was printed' [ "$status:$output" = '1:so far' ]
assert 'and is named last' last_line_is "RE: exit status 3 \\($usage\\)"
attempt 'while :; do :; done' --time-limit 100 </dev/null
expect 'an endless loop' 1 'TLE: '
echo 'fn main() { eprint!("{:p}", vec![1_u8; 80 << 20].as_ptr()) }' >greedy.rs
run "$runner" echo --solution greedy.rs </dev/null
expect "the problem's limits" 1 'MLE: used more than 32 MiB'
head -c 50000000 /dev/zero >large
attempt 'exec cat >/dev/null' echo --time-factor 10 <large
expect "a large input is not the attempt's memory" 0
echo 'fn main(' >broken.rs
run "$runner" --solution broken.rs </dev/null
expect 'a file that does not compile' 1 'does not compile'
if have c++; then
  printf '%s\n' 'int main(int count, char **) {' '  int *all = new int[1];' '  return all[count];' '}' >index.cpp
  run "$runner" --solution index.cpp --debug </dev/null
  assert '--debug names the line' last_line_is "RE: .* at index.cpp:3 \\($usage\\)"
fi

# --- Files and formats
attempt 'cat sum.in sum.in >sum.out' --files sum <<<4
assert '--files' [ "$status:$output" = $'0:4\n4' ]
attempt 'cat sum.in' --files sum <<<4
expect 'with no answer file' 1 'it wrote no sum.out'
attempt 'echo 1 >sum.out' </dev/null
expect 'a file without the option' 0 'it wrote the file sum.out'
run "$root/scripts/run.sh" P1379 <<<283104765
assert "a judge's format" [ "$status:$output" = 0:4 ]

add_case "$cases/stored" '5 6\n' '0\n'
add_case "$cases/stored2" '7\n' '0\n'
run "$runner" echo --case stored
assert '--case gives the input' [ "$status:$output" = '0:5 6' ]
run "$runner" echo --case 'stored*'
expect 'of one case' 2 'one case'

# --- At a terminal: the line comes after more than the bound on real time, and no Ctrl-D follows.
if have python3; then
  fixture solution 'echo ready; read -r word; echo "got $word"'
  promptly run python3 -c '
import os, pty, sys, time
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
seen = b""
while b"ready" not in seen:
    seen += os.read(terminal, 1000)
time.sleep(1.5)
os.write(terminal, b"hello\n")
while b"MiB" not in seen:
    seen += os.read(terminal, 1000)
print(seen.decode(), "status", os.waitpid(pid, 0)[1])
' "$runner" --solution ./solution --time-limit 500
  expect 'typing works, and is not timed' 0 'got hello' 'status 0'
fi

fixture slow "echo \$\$ >'$scratch/interrupted'; exec sleep $NAP"
expect_clean_interruption interrupted "$runner" --solution ./slow --time-factor "$NAP" </dev/null
for call in '' 'echo --tolerance 1' '--solution ./slow ./slow' 'echo large'; do
  # shellcheck disable=SC2086 # Each call is a list of words.
  run "$runner" $call </dev/null
  expect "run.sh $call" 2 'error: '
done

finish
