#!/usr/bin/env bash
# Tests check.sh on solutions that earn each verdict.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_empty_workspace
"$copy/scripts/new.sh" echo >/dev/null
sed 's/^memory-limit-mib.*/memory-limit-mib = 32 # tight/' "$copy/problems/echo/Cargo.toml" >"$scratch/manifest"
mv "$scratch/manifest" "$copy/problems/echo/Cargo.toml"
cases=$copy/testcases/echo check=$copy/scripts/check.sh
cd "$scratch" || exit 1

judge() {
  fixture solution "$1"
  run "$check" echo --solution ./solution "${@:2}"
}

# --- Cases
judge cat
expect 'no cases' 1 'no cases' '0 passed, 1 failed'
printf '1 2\n3\n' >"$cases/one case.in"
judge cat
expect 'a missing .out' 1 'one case.in has no one case.out'
cp "$cases/one case.in" "$cases/one case.out"
run "$check"
expect 'our own solution' 0 'AC' 'one case' 'building' '1000 ms, 32 MiB'
assert 'the last line is the count' [ "${output##*$'\n'}" = '1 passed, 0 failed' ]
run "$check"
assert 'an unchanged file is not rebuilt' [ -z "$errors" ]
touch -r "$copy/problems/echo/src/main.rs" stamp
echo 'fn main() {}' >"$copy/problems/echo/src/main.rs"
touch -r stamp "$copy/problems/echo/src/main.rs"
run "$check"
expect 'a changed file is rebuilt, whatever its date' 1 'WA' '(end of output)'
judge cat --case other
expect 'an unknown case' 2 'has no other.in'
mkdir theirs && seq 1 1000 >theirs/long.in && printf '\357\273\2771000\r\n\032' >theirs/long.out
judge 'tail -n 1' --cases theirs
expect "the user's cases, saved on Windows" 0 'long' '1 passed'
judge cat --cases theirs
expect 'a long input is cut' 1 '... (cut)'
mkdir theirs/deeper && touch theirs/LOUD.IN theirs/deeper/a.in theirs/wide.in && printf '\377\3761\000' >theirs/wide.out
judge 'tail -n 1' --cases theirs
expect 'no case is passed over in silence' 1 'LOUD.IN must end' 'subfolders' 'UTF-16' '1 passed, 2 failed'

# --- Comparison
judge 'printf "1 2 \t\r\n3\r\n\n \n"'
expect 'trailing white space' 0 AC
judge 'printf "1 2\n3"'
expect 'no final newline' 0 AC
for wrong in '' '1 2' ' 1 2\n3' '1  2\n3' '\n1 2\n3' '1 2\n\n3' '1 2\n3\n4' '1 2\n3.0' '1 2\n03' '1 2\r3' '1\r 2\n3' \
  '1 2\n3\000' '1 2\n3\000junk' '1 2\n3\n\377' '\357\273\2771 2\n3'; do
  judge "printf '$wrong'"
  expect "the output $wrong" 1 WA 'first difference'
done
judge 'echo 1 2; echo 4; echo a clue >&2'
expect 'the report of a failure' 1 'input:' 'line 2' 'expected: 3' 'got:      4' 'a clue'
run eval "$(sed -n 's/^ *rerun: //p' <<<"$output")"
expect 'the command to rerun' 1 'got:      4'
assert 'no colour off a terminal' [ "${output//$'\033'/}" = "$output" ]

# --- Crashes and runaways
judge 'cat; exit 3'
expect 'a right answer with a bad exit status' 1 RE 'exit status 3'
judge 'cat; kill -SEGV $$'
expect 'a signal' 1 RE
judge 'cat; while :; do :; done' --time-factor 0.1
expect 'spinning' 1 TLE
judge 'cat; awk "BEGIN { while (n < 1e6) n++ }"' --time-factor 0.005
expect 'a right answer over the time limit' 1 TLE 'more than 5 ms'
judge "cat; trap '' TERM INT; sleep 60 & echo \$! >'$scratch/sleeper'; wait" --time-factor 0.1
expect 'sleeping' 1 TLE 'real time'
assert "a sleeper's child is stopped" eventually is_gone sleeper
judge "cat; sleep 60 & echo \$! >'$scratch/orphan'"
assert 'a process left behind is stopped' eventually is_gone orphan
judge 'cat; yes "                                        "' --time-factor 10
expect 'flooding with white space' 1 WA '64 MiB of output'
judge 'cat; yes 0123456789012345678901234567890123456789 >&2' --time-factor 10
expect 'flooding standard error' 1 RE
fixture slow "echo \$\$ >'$scratch/interrupted'; exec sleep 60"
interrupt interrupted "$check" echo --solution slow --time-factor 60
assert 'Ctrl-C exits with 130' [ "$status" -eq 130 ]
assert 'Ctrl-C leaves no process' eventually is_gone interrupted

printf '%s' 'fn main() { eprint!("{:p}", vec![1_u8; 80 << 20].as_ptr()); print!("1 2\n3") }' >greedy.rs
run "$check" echo --solution greedy.rs
if [[ $output == *'not measured'* ]]; then
  have gnu-or-bsd-time 'GNU or BSD time'
else
  expect 'a right answer over the memory limit' 1 MLE 'more than 32 MiB'
fi
if [ "$(uname)" = Linux ]; then
  echo 'fn main() { println!("{:p}", vec![1_u8; 4 << 30].as_ptr()) }' >huge.rs
  run "$check" echo --solution huge.rs
  expect 'an allocation far past the limit' 1 MLE
fi

# --- Languages
echo 'pub fn go() {}' >helper.rs && echo 'mod helper; fn main() { helper::go() }' >leaning.rs
run "$check" echo --solution leaning.rs
expect 'a file that needs its neighbour' 1 CE helper
echo "#[path = \"$scratch/helper.rs\"] mod helper; fn main() { helper::go() }" >leaning.rs
run "$check" echo --solution leaning.rs
expect 'a file that names its neighbour in full' 1 CE 'a judge does not have'
try_language() {
  printf '%s\n' "$2" >"attempt.$1"
  run "$check" echo --solution "attempt.$1"
  expect "a right .$1 file" 0 AC
  echo '(' >>"attempt.$1"
  run "$check" echo --solution "attempt.$1"
  expect "a broken .$1 file, after a good build" 1 CE
}
try_language rs 'fn main() { println!("1 2\n3") }'
if have cc; then
  try_language c $'#include <stdio.h>\nint main(void) { puts("1 2\\n3"); }'
  touch mine.h && printf '#include "%s/mine.h"\nint main(void) {}\n' "$scratch" >leaning.c
  run "$check" echo --solution leaning.c
  expect 'a private header' 1 CE 'a judge does not have'
fi
if have c++; then try_language cpp $'#include <cstdio>\nint main() { std::puts("1 2\\n3"); }'; fi
if have python3; then try_language py 'print(input()); print(input())'; fi

# --- Formats and checkers
mkdir "$cases/any" "$copy/problems/echo/examples"
echo input >"$cases/any/free.in" && echo expected >"$cases/any/free.out"
cat >"$copy/problems/echo/examples/checker-any.rs" <<'END'
fn main() {
    let files: Vec<String> = std::env::args().skip(1).flat_map(std::fs::read_to_string).collect();
    assert_eq!(files, ["input\n", "0 arguments\n", "expected\n"]);
}
END
judge 'echo $# arguments' --format any
expect 'a checker accepts, and an attempt gets no arguments' 0 free '1 passed'
judge 'echo expected' --format any
expect 'a checker that rejects or crashes' 1 WA 'the checker says'

# --- Without GNU tools: a PATH with only what the runner needs, so no `timeout` and no `time`.
mkdir bare
for tool in bash sh awk cat cmp dirname grep head mkdir mktemp rm sed sleep tr wc; do
  ln -s "$(command -v "$tool")" bare/
done
bare_judge() {
  fixture solution "$1"
  run env PATH="$scratch/bare" "$check" echo --solution solution --time-factor 0.4
}
bare_judge cat
expect 'no time program' 0 'memory is not measured' AC
bare_judge 'echo no'
expect 'no time program, wrong answer' 1 WA
bare_judge 'sleep 60'
expect 'no timeout program' 1 TLE
fixture bare/time '[ "$1" = -l ] || exit 1; shift; "$@"; status=$?
echo "  0.00 real  0.00 user  0.00 sys" >&2; echo "  2097152  maximum resident set size" >&2; exit $status'
fixture bare/uname 'echo Darwin'
bare_judge cat
expect "a stand-in for macOS's time, in bytes" 0 ' 2.0 MiB'
fixture bare/uname 'echo FreeBSD'
bare_judge cat
expect "a stand-in for FreeBSD's time, in KiB" 1 MLE '2048.0 MiB'

# --- Wrong calls
"$copy/scripts/new.sh" echo-two >/dev/null
for call in nothing ech --bogus 'echo --format none' '--format none' 'echo --format' 'echo --case --verbose' 'echo slow' 'echo --cases nowhere' \
  'echo --solution nowhere.rs' 'echo --solution stamp' '--solution slow' 'echo --time-factor 0' 'echo --time-factor x'; do
  # shellcheck disable=SC2086 # Each call is a list of words.
  run "$check" $call
  expect "check.sh $call" 2 'error: '
done
ln -s "$check" linked
run ./linked echo
expect 'a link to the script, which cannot find its library' 2 common.sh
for script in "$copy"/scripts/*.sh; do
  run "$script" --help
  expect "${script##*/} --help" 0 "Usage: scripts/${script##*/}"
  run "$script" --bogus
  expect "${script##*/} --bogus" 2 'error: '
done

finish
