#!/usr/bin/env bash
# Tests the ways to accept an answer that is not unique: words, tolerances and checkers.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
fixture cat 'exec cat'
add_case "$cases/a" '1\n' '1\n'

# with CASES [OPTION...]: checks `cat`, with no problem.
with() {
  run "$check" --solution cat --cases "$@"
}

# --- Letter case
add_case answers/1 'Yes  0.5\n' 'YES\n0.50\n'
sed 's/^judges = .*/ignore-case = true/' "$scratch/manifest" >"$manifest"
judge cat --cases answers --tolerance 0
expect 'it is also a setting' 0 AC
cp "$scratch/manifest" "$manifest"

# --- Checkers. The judge's own tests have each style's details.
add_case same/1 '7\n' '7\n'
fixture garbage 'echo garbage'
fixture hustoj 'cmp "$1" "$3"'
run "$check" --solution garbage --cases same --checker hustoj --checker-style hustoj
expect 'a wrong output' 1 '  WA ' '--cases same --checker hustoj --checker-style hustoj'
with same --checker hustoj
expect "a style is not taken for testlib's" 2 'give --checker-style hustoj'
fixture lax true
with same --checker lax
expect 'one that accepts anything' 1 'BAD the checker rejects junk on no case' '0 passed'
fixture generator 'echo $1'
run "$stress" --solution cat --generator generator --brute cat --checker lax --runs 3
expect 'and in stress.sh' 1 'BAD: the checker rejects junk on no case' '0 passed, 1 failed'

fixture scoring 'cmp -s "$1" "$2" && echo points 10 >&2 || echo points 0 >&2; exit 7'
run "$stress" --solution cat --generator generator --brute cat --checker scoring --runs 3
expect 'points with no known maximum' 1 'BAD: ' '--full-marks'
cp scoring "$examples/checker-default.sh"
sed 's/^judges = .*/full-marks = 10/' "$scratch/manifest" >"$manifest"
judge cat
expect 'full marks as a setting' 0 AC

cp hustoj "$examples/checker-default.sh"
sed 's/^judges = .*/checker-style = "hustoj"/' "$scratch/manifest" >"$manifest"
judge 'echo garbage'
expect 'the style as a setting' 1 '  WA '
rm "$examples/checker-default.sh"
cp "$scratch/manifest" "$manifest"

# --- A package among the problem's own cases
echo 'a.in: {memoryLimit: 20480}' >"$cases/config.yml"
run "$stress" echo --solution cat --generator generator --brute cat --runs 3
expect "stress.sh has the package's limits" 0 ', 20 MiB'
mv "$cases/config.yml" "$cases/config.yml.txt"
run "$stress" echo --solution cat --generator generator --brute cat --runs 3
expect 'and does not pass while they are unread' 1 'BAD: not used: config.yml.txt'
rm "$cases/config.yml.txt"
echo 'filename: sum' >"$cases/config.yaml"
fixture files 'cat sum.in >sum.out'
run "$copy/scripts/run.sh" echo --solution files <<<'from a file'
expect "run.sh has the package's files" 0 'from a file'
rm "$cases/config.yaml"

# --- Tolerance and checkers
add_case near/1 '0.3333333\n' '0.333333333333\n'
sed 's/^judges = .*/tolerance = 1e-6/' "$scratch/manifest" >"$manifest"
judge cat --cases near
expect 'the tolerance as a setting' 0 AC 'tolerance 1e-6'
cp "$scratch/manifest" "$manifest"

fixture testlib 'echo last words; kill -SEGV $$'
with near --checker testlib
expect 'a checker that crashes' 1 '  BAD ' SIGSEGV 'last words'
fixture testlib 'ulimit -t; exit 1'
with near --checker testlib --time-limit 20000
expect "a checker gets the attempt's limits where those are larger" 1 'the checker says: 21'
fixture testlib "cmp -s \"\$1\" \"\$2\" || exit 1; sleep $NAP"
promptly with near --checker testlib --checker-style testlib
expect 'a checker that hangs' 1 '  BAD ' 'real time'
fixture kattis 'cmp "$1" - && exit 42; exit 43'
with near --kattis-checker kattis
expect '--kattis-checker' 0 AC

if have python3; then
  echo 'CODE = 0' >shared_part.py
  printf '%s\n' 'import sys, shared_part' 'sys.exit(shared_part.CODE + (open(sys.argv[1]).read() != open(sys.argv[2]).read()))' >checker.py
  with near --checker checker.py
  expect 'a Python checker, with its neighbour' 0 AC
  echo 'int("one")' >checker.py
  with near --checker checker.py
  expect 'whose exception exits with 1, as a rejection does' 1 '  BAD ' ValueError
fi
if have c++; then
  printf '%s\n' '#include <cstdio>' '#include "ruling.h"' \
    'int main(int, char **files) { return std::fgetc(std::fopen(files[2], "r")) == 48 ? RULING : 1; }' >"$examples/checker-default.cpp"
  for ruling in 0:AC 1:WA; do
    code=${ruling%:*}
    verdict=${ruling#*:}
    echo "#define RULING $code" >"$examples/ruling.h"
    judge cat --cases near
    assert "a problem's C++ checker, with its header: $verdict" grep -q "^  $verdict " <<<"$output"
  done
  judge cat --cases near --tolerance 1e-6
  expect 'an option replaces it' 0 AC
  touch "$examples/checker-default.rs"
  judge cat
  expect 'two checkers' 2 'keep one'
  rm "$examples"/*
fi
for stray in checker.cpp checker-defualt.rs checker-default.pas spj.cpp Validator.py textbook.pas; do
  touch "$examples/$stray"
  judge cat
  expect "examples/$stray is not ignored" 2 "examples/$stray"
  rm "$examples/$stray"
done

finish
