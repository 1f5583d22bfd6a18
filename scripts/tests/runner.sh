#!/usr/bin/env bash
# Tests check.sh on solutions that earn each verdict, and on wrong calls.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem

# --- Cases
judge cat
expect 'no cases' 1 'no cases' '0 passed, 1 failed'
printf '1 2\n3\n' >"$cases/one case.in"
judge cat
expect 'a missing .out' 1 'one case.in has no answer'
cp "$cases/one case.in" "$cases/one case.out"
run "$check" echo
expect 'our own solution' 0 'AC' 'one case' 'building' '1000 ms, 32 MiB'
assert 'the last line is the count' [ "${output##*$'\n'}" = '1 passed, 0 failed' ]
run "$check" echo
assert 'an unchanged file is not rebuilt' [ -z "$errors" ]
touch -r "$copy/problems/echo/src/main.rs" stamp
echo 'fn main() {}' >"$copy/problems/echo/src/main.rs"
touch -r stamp "$copy/problems/echo/src/main.rs"
run "$check" echo
expect 'a changed file is rebuilt, whatever its date' 1 'WA' '(end of output)'
judge cat --case other
expect 'an unknown case' 2 'has no case other'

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
judge 'printf "1\302\2402\n3"'
expect 'lines that look alike' 1 'got:      1<U+00A0>2' 'no-break space'
judge 'head -c 40000000 /dev/zero | tr "\0" 7' --time-factor 20
is_small=$((${#output} < 2000))
assert 'the report of a huge line is small' [ "$status:$is_small" = 1:1 ]
assert 'no colour off a terminal' [ "${output//$'\033'/}" = "$output" ]

# --- Crashes and runaways
judge 'cat; exit 3'
expect 'a right answer with a bad exit status' 1 RE 'exit status 3'
judge 'cat; kill -SEGV $$'
expect 'a signal' 1 RE SIGSEGV
expect_not 'not every bad access is the stack' stack
judge 'cat; while :; do :; done' --time-factor 0.1
expect 'spinning' 1 TLE
judge 'cat; awk "BEGIN { while (n < 1e6) n++ }"' --time-factor 0.005
expect 'a right answer over the time limit' 1 TLE 'more than 5 ms'
judge 'cat; exec dd if=/dev/zero of=/dev/null bs=1048576 count=20000' --time-limit 100
expect 'time in the system counts' 1 TLE 'more than 100 ms of CPU time'
promptly judge "cat; trap '' TERM INT; sleep $NAP & echo \$! >'$scratch/sleeper'; wait" --time-factor 0.1
expect 'sleeping' 1 TLE 'real time'
assert "a sleeper's child is stopped" eventually is_gone sleeper
promptly judge "cat; sleep $NAP & echo \$! >'$scratch/orphan'"
assert 'a process left behind is stopped' eventually is_gone orphan
judge 'cat; yes "                                        "' --time-factor 10
expect 'flooding with white space' 1 WA '64 MiB of output'
judge 'cat; head -c 70000000 /dev/zero >&2' --time-factor 10
expect 'any amount of standard error' 0 AC
judge 'cat; exec yes >&2' --time-factor 0.1
expect 'standard error without end' 1 TLE
fixture slow "sleep $NAP & echo \$! >'$scratch/interrupted'; wait"
expect_clean_interruption interrupted "$check" echo --solution slow --time-factor "$NAP"
rm interrupted
fixture deaf 'trap "" INT; exec "$@"'
interrupt INT interrupted ./deaf "$check" echo --solution slow --time-factor "$NAP"
assert 'Ctrl-C, for a script that was started with it ignored' [ "$status" -eq 130 ]
assert 'nor any scratch folder' [ "$(ls "$copy/target")" = built ]

judge 'echo 1 >/dev/stdin; echo 1'
assert "writing to standard input leaves the user's file as it was" cmp -s "$cases/one case.in" "$cases/one case.out"

# --- Memory
printf '%s' 'fn main() { eprint!("{:p}", vec![1_u8; 80 << 20].as_ptr()); print!("1 2\n3") }' >greedy.rs
run "$check" echo --solution greedy.rs
expect 'a right answer over the memory limit' 1 MLE 'more than 32 MiB'
assert 'the memory that is shown' grep -q -E '^  MLE .* ms +8[0-9]\.[0-9] MiB' <<<"$output"
run "$check" echo --solution greedy.rs --memory-limit 100 --time-limit 1500 --time-factor 2
expect 'limits from the command line' 0 '3000 ms, 100 MiB'
if [ "$(uname)" = Linux ]; then
  echo 'fn main() { println!("{:p}", vec![1_u8; 1 << 50].as_ptr()) }' >huge.rs
  run "$check" echo --solution huge.rs
  expect 'an allocation far past the limit' 1 MLE 'an allocation failed'
  expect_not 'which is not memory used' 'used more'
fi
mkdir large
for number in 1 2 3; do
  bytes=$((30000000 - number * 2000000))
  head -c "$bytes" /dev/zero | tee "large/$number.in" >"large/$number.out"
done
judge cat --cases large --memory-limit 12 --time-factor 10
expect "the judge's own memory is not the attempt's" 0 '3 passed'

# --- With a PATH that has no `time`, `timeout` or awk
mkdir bare
for tool in bash cat cksum cmp comm cp dirname env find grep ls mkdir mktemp readlink rm rustc sed sleep sort tr wc; do
  ln -s "$(command -v "$tool")" bare/
done
rustc -A warnings greedy.rs
run env PATH="$scratch/bare" "$check" echo --solution greedy
expect 'memory is judged' 1 MLE
fixture solution 'cat; while :; do :; done'
run env PATH="$scratch/bare" "$check" echo --solution solution --time-factor 0.1
expect 'time is judged' 1 TLE 'limits: 100 ms'

# --- The manifest
printf '%s\n' '[ package.metadata.judge ] # limits' '"time-limit-ms" = 1_500' "'memory-limit-mib'=48" "judges = 'A, B'" >"$manifest"
judge cat
expect 'any spelling of TOML' 0 '1500 ms, 48 MiB'
echo 'author = "me"' >>"$manifest"
judge cat
expect "a key of the user's own" 0 'note: nothing reads the setting author in problems/echo/Cargo.toml'
cp "$manifest" sound
echo 'tolerence = 1e-6' >>"$manifest"
judge cat
expect 'a misspelt rule' 2 'nothing reads the setting tolerence in problems/echo/Cargo.toml'
sed '/time-limit/d' sound >"$manifest"
sed 's/^timelimit.*/timelimit: 1s 250ms/' "$cases.yml" >suite
mv suite "$cases.yml"
judge cat
expect "a time limit that only the suite states" 0 '1250 ms, 48 MiB'
cp sound "$manifest"
judge cat
expect "the manifest's comes first" 0 '1500 ms, 48 MiB'
rm "$cases.yml"
echo 'oops' >>"$manifest"
run "$check" poj-1
expect 'a syntax error is not taken for an unknown name' 2 'problems/echo/Cargo.toml, line '
cp sound "$manifest"
for broken in 's/1_500/fast/' '/time-limit/d' 's/=48//' 's/1_500/0/'; do
  sed "$broken" "$manifest" >edited
  mv "$manifest" sound
  mv edited "$manifest"
  judge cat
  expect "a limit is never left off: $broken" 2 'error: ' Cargo.toml
  mv sound "$manifest"
done

# --- Wrong calls
"$copy/scripts/new.sh" echo-two >/dev/null
for call in nothing ech --bogus 'echo --format none' '--format none' 'echo --format' 'echo --case --verbose' 'echo slow' 'echo --cases nowhere' \
  'echo --solution nowhere.rs' 'echo --solution stamp' '--solution slow' 'echo --time-factor 0' 'echo --time-factor x' \
  'echo --time-limit 1s' 'echo --memory-limit 0' 'echo --files a/b' 'echo --tolerance -1' 'echo --tolerance 1 --checker slow' \
  'echo --checker nowhere.cpp' '--cases large' 'ec*o' '?'; do
  # shellcheck disable=SC2086 # Each call is a list of words.
  run "$check" $call
  expect "check.sh $call" 2 'error: '
done
mkdir links
for script in "$copy"/scripts/*.sh; do
  ln -s "$script" links/far
  ln -s far links/near
  run sh links/near --help
  expect "${script##*/} --help, by sh, through links" 0 "Usage: scripts/${script##*/}"
  rm links/*
  run "$script" --bogus
  expect "${script##*/} --bogus" 2 'error: '
done
run "$copy/scripts/lessons.sh" echo
expect 'lessons.sh on a problem with none' 2 'echo has no lessons'
ln -s "$check" links/check
fixture solution cat
run sh links/check echo --solution solution
expect 'a whole check, by sh, through a link' 0 '1 passed'
run "$check" ''
expect 'an empty name' 2 'error: '

finish
