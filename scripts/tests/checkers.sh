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
with answers --ignore-case
expect '--ignore-case compares words' 1 WA 'word 2'
with answers --ignore-case --tolerance 0
expect 'and combines with a tolerance' 0 AC
with answers --tolerance 0
expect 'which alone heeds letter case' 1 WA 'word 1'
sed 's/^judges = .*/ignore-case = true/' "$scratch/manifest" >"$manifest"
judge cat --cases answers --tolerance 0
expect 'it is also a setting' 0 AC
cp "$scratch/manifest" "$manifest"

# --- Other judges' checkers. Each wants the output to be the input, and never reads the answer.
add_case same/1 '7\n' '7\n'
fixture garbage 'echo garbage'
fixture testlib 'cmp "$1" "$2"'
fixture hustoj 'cmp "$1" "$3"'
fixture lemon 'if cmp -s "$1" "$2"; then echo "$4" >"$5"; else echo 0 >"$5"; echo not the same >"$6"; fi; exit 0'
fixture kattis 'cmp -s "$1" - && exit 42; exit 43'
fixture cms 'cmp -s "$1" "$3" && echo 1.0 || echo 0.0'
fixture syzoj 'cmp -s input user_out && echo 100 || echo 0'
fixture qduoj '[ $# -eq 2 ] && cmp "$1" "$2"'
for style in testlib hustoj kattis cms syzoj qduoj lemon; do
  with same --checker "$style" --checker-style "$style"
  expect "a right output, in the style $style" 0 AC
  run "$check" --solution garbage --cases same --checker "$style" --checker-style "$style"
  expect 'and a wrong one' 1 '  WA ' "--cases same --checker $style --checker-style $style"
done
expect "Lemon's message and score" 1 'not the same (a score of 0 out of 100)'
for style in hustoj lemon cms syzoj; do
  run "$check" --solution garbage --cases same --checker "$style"
  expect "$style's is not taken for testlib's" 2 "give --checker-style $style"
done
with same --checker testlib
expect_not "testlib's needs no note" note:
add_case hiding/1 '0\n' 'none\n'
add_case hiding/2 '7\n' '7\n'
fixture choosy 'if [ "$(cat "$1")" = 0 ]; then cmp "$2" "$3"; else cmp "$1" "$3"; fi'
fixture none 'echo none'
run "$check" --solution none --cases hiding --checker choosy
expect "a first case that hides the checker's style" 2 'give --checker-style hustoj'
fixture twofold 'grep -q -x [0-9] "$2" || echo Wrong Output Format.; [ $# -lt 6 ] || echo 0 >"$5"'
with same --checker twofold
expect "a Lemon checker whose words reject junk" 2 'give --checker-style lemon'
fixture lax true
with same --checker lax
expect 'one that accepts anything' 1 'BAD the checker rejects neither junk nor an empty output' '0 passed'
with same --checker lax --checker-style hustoj
expect 'whatever its style' 1 'so it is no checker' '0 passed'
fixture generator 'echo $1'
run "$stress" --solution cat --generator generator --brute cat --checker lax --runs 3
expect 'and in stress.sh' 1 'BAD: the checker rejects neither' '0 passed, 1 failed'
fixture fussy '[ "$(cat "$1")" = 0 ] || cmp "$1" "$2"'
with hiding --checker fussy
expect 'it is enough to reject junk on one case' 0 '2 passed'

# An answer is YES and a number that the input lists. Each checker compares the word, and verifies the number.
add_case listed/1 '3 5\n' 'YES 3\n'
verify='read wanted _ <"$jury"; read got number <"$ours"; [ "$got" = "$wanted" ] && grep -q -w -e "$number" "$1"'
fixture in-testlibs-order "ours=\$2 jury=\$3; $verify"
fixture in-hustojs-order "ours=\$3 jury=\$2; $verify"
fixture other 'echo YES 5'
fixture unlisted 'echo YES 4'
run "$check" --solution unlisted --cases listed --checker in-hustojs-order
expect 'a checker that rejects junk, and verifies the wrong file' 2 'give --checker-style hustoj'
run "$check" --solution other --cases listed --checker in-testlibs-order
expect "the same in testlib's order needs no option" 0 '1 passed'
run "$check" --solution unlisted --cases listed --checker in-testlibs-order
expect 'and rejects what is wrong' 1 '  WA '
echo YES 0 >listed/1.out
run "$check" --solution other --cases listed --checker in-testlibs-order
expect 'also where the answer file is no whole output' 0 '1 passed'
run "$check" --solution other --cases listed --checker in-hustojs-order
expect "there HUSTOJ's would fail a right output" 2 'give --checker-style hustoj'
fixture printing 'grep -q -x . "$2" && grep -q -x . "$3" || exit 1; cmp -s "$2" "$3" && echo 1 || echo 0'
fixture eight 'echo 8'
run "$check" --solution eight --cases same --checker printing
expect 'one that rejects junk by its exit code, and a wrong answer in print' 2 'give --checker-style cms'

# --- Full marks are what the expected answer gets
# has_full_marks STYLE CODE [OUTPUT]: the code gives $points, which is 10 for the right output and 1 for
# another. OUTPUT is where the checker finds that.
has_full_marks() {
  fixture scoring "points=1; cmp -s \"\$1\" ${3:-\"\$2\"} && points=10; $2"
  with same --checker scoring --checker-style "$1"
  expect "full marks: $2" 0 AC
  run "$check" --solution eight --cases same --checker scoring --checker-style "$1"
  expect "less: $2" 1 '  WA ' 'out of 10'
}
has_full_marks testlib 'echo points $points >&2; exit 7'
has_full_marks testlib 'echo "partially correct (${points}0)" >&2; exit ${points}0'
has_full_marks lemon 'echo $points >"$5"'
has_full_marks kattis 'echo $points >"$3/score.txt"; exit 42' -
fixture halving 'if cmp -s "$1" "$2"; then echo $4; elif cmp -s "$2" "$3"; then echo $(($4 / 2)); else echo 0; fi >"$5"'
add_case hinted/1 '7\n' '8\n'
run "$check" --solution eight --cases hinted --checker halving --checker-style lemon
expect "a Lemon checker that gives the answer file half of what it is told" 1 '  WA ' '50 out of 100'

cp hustoj "$examples/checker-default.sh"
sed 's/^judges = .*/checker-style = "hustoj"/' "$scratch/manifest" >"$manifest"
judge 'echo garbage'
expect 'the style as a setting' 1 '  WA '
rm "$examples/checker-default.sh"
cp "$scratch/manifest" "$manifest"

fixture worded 'cmp -s "$1" "$2" || echo wrong answer on line 1 >&2'
run "$check" --solution garbage --cases same --checker worded
expect 'a rejection in words, with exit code 0' 1 '  WA '
fixture scoring 'cmp -s "$1" "$2" && echo points 1.0 >&2; exit 7'
with same --checker scoring
expect 'full points' 0 AC
for call in '--checker-style hustoj' '--checker lax --checker-style cena' '--checker lax --ignore-case' \
  '--kattis-checker kattis --checker-style lemon'; do
  # shellcheck disable=SC2086 # Each call is a list of words.
  with same $call
  expect "check.sh $call" 2 'error: '
done

# --- Tolerance and checkers
add_case near/1 '0.3333333\n' '0.333333333333\n'
with near --tolerance 1e-6
expect 'within the tolerance' 0 AC
with near --tolerance 1e-9
expect 'outside it' 1 WA 'word 1'
sed 's/^judges = .*/tolerance = 1e-6/' "$scratch/manifest" >"$manifest"
judge cat --cases near
expect 'the tolerance as a setting' 0 AC
cp "$scratch/manifest" "$manifest"

fixture testlib 'grep -q 333333333333 "$3" && cmp "$1" "$2"'
with near --checker testlib
expect "testlib's order of arguments" 0 AC
for ruling in 1:WA 2:WA 4:WA 8:WA 7:WA 3:BAD 42:BAD 101:BAD; do
  code=${ruling%:*}
  verdict=${ruling#*:}
  fixture testlib "echo my reason >&2; exit $code"
  with near --checker testlib
  expect "a checker's exit code $code" 1 "  $verdict " 'my reason'
done
fixture testlib 'echo "partially correct (0) nothing" >&2'
with near --checker testlib
expect 'partial points with exit code 0' 1 '  WA '
fixture testlib 'echo last words; kill -SEGV $$'
with near --checker testlib
expect 'a checker that crashes' 1 '  BAD ' SIGSEGV 'last words'
fixture testlib 'ulimit -t; exit 1'
with near --checker testlib --time-limit 20000
expect "a checker gets the attempt's limits where those are larger" 1 'the checker says: 21'
fixture testlib "cmp -s \"\$1\" \"\$2\" || exit 1; sleep $NAP"
promptly with near --checker testlib --checker-style testlib
expect 'a checker that hangs' 1 '  BAD ' 'real time'

fixture kattis 'cmp "$1" - || exit 43; grep -q 333333333333 "$2" && echo my reason >"$3"judgemessage.txt && exit $CODE'
for ruling in 42:AC 43:WA 0:BAD 1:BAD; do
  code=${ruling%:*}
  verdict=${ruling#*:}
  CODE=$code with near --kattis-checker kattis
  assert "a Kattis checker's exit code $code" grep -q "^  $verdict " <<<"$output"
done
expect 'its reason' 1 'my reason'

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
