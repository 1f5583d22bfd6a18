#!/usr/bin/env bash
# Takes release-1/ to release-4/, problems as users of those formats stored them, through every
# script. If this fails, mend the scripts: those folders are never edited.

# shellcheck disable=SC2016 # The fixture's code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

checksum_of() (
  cd "$1" || exit
  find . -type f ! -name .DS_Store | LC_ALL=C sort | xargs cat | cksum
)

# install_stored FOLDER CHECKSUM
install_stored() {
  local stored=$root/scripts/tests/$1
  assert "$1 is as it was released" [ "$(checksum_of "$stored")" = "$2" ]
  cp -R "$stored/problems" "$stored/testcases" "$copy"
}

make_empty_workspace
cd "$copy" || exit 1

# --- Format 1
install_stored release-1 '561312141 4496'
fixture wrong 'read n; [ $n -lt 7 ] && echo 1 $((n - 1)) || echo 0 $n'

run scripts/check.sh
expect 'check.sh, with its checker' 0 '1000 ms, 256 MiB' '2 passed, 0 failed'
run scripts/check.sh two --solution "$fixture"
expect 'check.sh on an attempt' 1 WA 'not two parts of 10' '1 passed, 1 failed'
run scripts/stress.sh two --runs 50
expect 'stress.sh' 0 '50 passed, 0 failed, 0 skipped'
run scripts/stress.sh two --solution "$fixture"
expect 'stress.sh, with its shrinker' 1 $'input:\n    7\n' 'kept in: '
run scripts/bench.sh two
expect 'bench.sh heeds the checker' 0 '| one '
assert 'bench.sh' grep -q '^| several .* 7 of 7 in limits' <<<"$output"
run scripts/explain.sh two --svg problems/two-parts/search.svg <<<9
expect 'explain.sh, over its stored picture' 0 'format default' 'The halves are 4 5.'
assert 'the picture is new' grep -q 'are 4 5' problems/two-parts/search.svg
run scripts/export.sh two
assert 'export.sh' [ "$status:$output" = "0:$(cat problems/two-parts/src/main.rs)" ]
run scripts/orders.sh
expect 'orders.sh' 0 '| Input |'
run scripts/new.sh two_parts
expect 'new.sh' 2 taken
run cargo check --offline --quiet --all-targets -p two-parts
expect cargo 0

# --- Format 2
if ! have c++ || ! have python3; then
  finish
  exit
fi
install_stored release-2 '1378943628 3089'
fixture first 'read n; place=0; best=0; answer=1
for value in $(cat); do place=$((place + 1)); [ $value -le $best ] || { best=$value; answer=$place; }; done; echo $answer'
first=$fixture

run scripts/check.sh peak
expect 'both formats, and the groups' 0 'peak, format value' 'MiB  subtask1/1' '4 passed, 0 failed'
expect_not 'which need no note' note:
run scripts/check.sh --list
expect '--list' 0 '2000 ms, 256 MiB ?  all-positive; C++11' 'checker first; files peak; no Rust' 'tolerance 1e-3'
run scripts/check.sh peak --solution "$first"
expect 'its C++ checker' 1 'that is no peak' 'never asked at school-42' '2 passed, 1 failed'
run scripts/check.sh 'School 42' --solution "$first"
expect "a judge's promise" 0 '2000 ms, 256 MiB, not confirmed' 'left out 1 of 3' '2 passed, 0 failed'
fixture files "'$first' <peak.in >peak.out"
run scripts/check.sh contest-a --solution "$fixture"
expect "a judge's files and Kattis checker" 1 '1000 ms, 64 MiB' 'not the first peak' '2 passed, 1 failed'
fixture near 'echo 5.0001'
run scripts/check.sh club --solution "$fixture"
expect "a judge's format and tolerance" 0 '1 passed, 0 failed'
run scripts/stress.sh school --solution "$first" --runs 10
expect 'stress.sh at a judge' 0 'left out' '10 passed, 0 failed'
run scripts/stress.sh club --runs 5
expect 'stress.sh in another format' 0 '5 passed, 0 failed'
run scripts/stress.sh peak --solution "$first"
expect 'stress.sh, shrinking with the validator' 1 $'input:\n    2\n    -1 0\n'
run scripts/export.sh club
expect 'export.sh' 0 'const FORMAT: &str = "value";' 'judges: club-7'
run cargo check --offline --quiet --all-targets -p peak
expect cargo 0

# --- Format 3
install_stored release-3 '1661595741 2187'
fixture split 'read n; [ $n -gt 1 ] && echo YES $((n - 1)) 1 || echo NO'
split=$fixture
fixture zero 'read n; [ $n -gt 1 ] && echo YES $n 0 || echo NO'
zero=$fixture

run scripts/check.sh 1900A
expect 'each of its layouts' 0 'MiB  a' 'MiB  input1' 'MiB  old/SPLIT1' 'MiB  polygon/01' '5 passed, 0 failed'
run scripts/check.sh school-7 --solution "$split"
expect 'its HUSTOJ checker' 0 'https://example.org/7' '5 passed, 0 failed'
run scripts/check.sh school-7 --solution "$zero"
expect 'which rejects too' 1 '1 passed, 4 failed'
run scripts/check.sh school-7 --solution problems/p-1900a/examples/textbook.py --case sample
expect "a language's own limit" 0 '3000 ms, 256 MiB for Python'
run scripts/check.sh --list school-7
expect 'its list of standards' 0 'C++14 or 17'
fixture files "'$split' <split.in >split.out"
run scripts/check.sh camp-2 --solution "$fixture"
expect 'its Lemon checker' 0 '5 passed, 0 failed'
run scripts/check.sh club-9
expect 'its checker that gives points needs the upgrade step' 1 '  BAD ' --full-marks
sed 's/^checker = "word"/&\
full-marks = 1/' problems/p-1900a/Cargo.toml >upgraded
mv upgraded problems/p-1900a/Cargo.toml
run scripts/check.sh club-9
expect 'and then passes' 0 '5 passed, 0 failed'
run scripts/stress.sh 1900A --solution "$zero"
expect 'stress.sh' 1 $'input:\n    2\n'
run scripts/export.sh school-7
expect 'export.sh' 0 'School 7: https://example.org/7  (ask the coach for an account)'
run cargo check --offline --quiet --all-targets -p p-1900a
expect cargo 0

# --- Format 4
install_stored release-4 '1400130651 10562'
fixture rounding 'read a b; echo $((a / b))'

run scripts/check.sh abc901_b
expect 'a problem from the listener, with samples in its suite' 0 '2000 ms, 1024 MiB' 'tolerance 1e-6' '2 passed, 0 failed'
run scripts/check.sh abc901_b --solution "$fixture"
expect 'which rejects too' 1 '1 passed, 1 failed'
run scripts/export.sh abc901_b
expect 'export.sh' 0 'https://atcoder.jp/contests/abc901/tasks/abc901_b'
run scripts/new.sh atcoder-abc901_b --tolerance 0.5
run scripts/check.sh abc901_b --solution "$fixture"
expect 'new.sh changes its tolerance' 0 'tolerance 5e-1' '2 passed, 0 failed'
run scripts/check.sh 9901C
expect 'an interactive one' 0 'interactor interactor.py' '2 passed, 0 failed'
fixture guessing 'echo ! 1'
run scripts/check.sh 9901C --solution "$fixture"
expect 'whose interactor rejects' 1 '1 passed, 1 failed'
run scripts/run.sh 9901C <<<7
expect 'run.sh' 0 'attempt:    ! 7'
run cargo check --offline --quiet --all-targets -p atcoder-abc901_b -p codeforces-9901c
expect cargo 0

finish
