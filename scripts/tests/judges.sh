#!/usr/bin/env bash
# Tests judges' ids: how they are found, and the inputs that each judge is given.
#
# A problem's tests/judges.txt has a line for each judge: its id, a pattern for its inputs with / for
# a line end, a pattern for answers that it never has, and the cases that it must leave out. They
# restate the statements, apart from the manifest and the validator.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

check=$root/scripts/check.sh

# spy RUNS: makes an attempt that keeps all that it reads and prints, and crashes after so many runs.
spy() {
  local runs_so_far
  runs_so_far=$(wc -l <"$scratch/inputs")
  fixture spy "cat >in; { tr '\\n' / <in; echo; } >>'$scratch/inputs'; '$textbook' $format <in | tee -a '$scratch/answers'
    [ \$(wc -l <'$scratch/inputs') -le $((runs_so_far + $1)) ]"
}

for table in "$root"/problems/*/tests/judges.txt; do
  package=${table%/tests/*}
  problem=${package##*/}
  assert "$table has every judge" [ "$(cut -f 1 "$table" | sort)" = "$(judges_of "$problem" | sed -e '/^- /d' -e 's/ .*//' | sort)" ]
  must_build attempt "$package/examples/textbook.rs" 2>/dev/null
  textbook=$BUILD_PROGRAM
  while IFS=$'\t' read -r -u 3 id inputs answers left_out; do
    format=$(judges_of "$problem" | sed -n "s/^$id //p")
    run "$check" "$id"
    expect "our solution at $id" 0 "$id: $problem"
    asked=$(sed -n 's/^  AC .*MiB  //p' <<<"$output")
    all=$("$check" "$problem" --format "$format" 2>/dev/null | sed -n 's/^  AC .*MiB  //p')
    not_run=$(grep -v -x -F -e "$asked" <<<"$all")
    never_asked=$(grep -x -E -e "$left_out" <<<"$all")
    assert "$id leaves out just the cases that it never asks" [ "$not_run" = "$never_asked" ]

    : >"$scratch/inputs"
    : >"$scratch/answers"
    spy 1000
    run "$check" "$id" --solution "$fixture" --time-factor 20 --memory-limit 1024
    spy 80
    run "$root/scripts/stress.sh" "$id" --solution "$fixture" --time-factor 20 --memory-limit 1024
    expect "stress.sh makes and shrinks inputs at $id" 1 'kept in: ' '80 passed'
    rm -rf "$(sed -n 's/^kept in: //p' <<<"$output")"
    output=$(
      grep -v -x -E -e "$inputs" "$scratch/inputs"
      grep -x -E -e "$answers" "$scratch/answers"
    )
    assert "all that $id is given keeps its promises" [ -z "$output" ]
    # The id may mean the user's own attempt.
    [ ! -e "$package/attempts/$id.rs" ] || continue
    "$root/scripts/export.sh" "$id" >"$scratch/exported.rs" 2>/dev/null || echo failed >>"$scratch/exported.rs"
    sed "s/^\(const FORMAT: &str = \).*/\1\"$format\";/" "$package/src/main.rs" >"$scratch/wanted.rs"
    assert "export.sh picks the format of $id" cmp -s "$scratch/exported.rs" "$scratch/wanted.rs"
  done 3<"$table"
done

# A lesson names its judge in its first line, as in "Luogu P1379 by A*", or its problem if that has none.
for lesson in "$root"/problems/*/lessons/*.rs; do
  id=$(sed -e 's/^[/!]* //' -e 's/ by .*//' -e q "$lesson")
  run "$check" "$id" --solution "$lesson" --time-factor 10
  expect "check.sh on ${lesson##*/}" 0
  run "$root/scripts/stress.sh" "$id" --solution "$lesson" --time-factor 10 --runs 200
  expect "stress.sh on ${lesson##*/}" 0 '200 passed'
done

# --- What our tables say of the real judges
if have c++; then
  printf '%s\n' '#include <iostream>' 'using namespace std;' 'int size[9];' 'int main() { cout << size[0] + 4; }' >"$scratch/size.cpp"
  run "$check" P1379 --case sample --solution "$scratch/size.cpp"
  expect "Luogu's default is C++14" 0 AC
  expect_not 'which needs no note' 'choose C++'
  printf '%s\n' '#include <iostream>' '#include <optional>' 'int main() { std::cout << *std::optional<int>(4); }' >"$scratch/new.cpp"
  for time in first second; do
    run "$check" P1379 --case sample --solution "$scratch/new.cpp"
    expect "it offers C++17 too, the $time time" 0 AC 'choose C++17'
  done
  printf '%s\n' '#include <cstdio>' 'int main() { char line[99]; gets(line); }' >"$scratch/gets.cpp"
  run "$check" hdu-1043 --fail-fast --solution "$scratch/gets.cpp"
  expect 'HDU takes gets' 1 '  WA ' 'choose C++11'
  # at_poj CODE
  at_poj() {
    printf '%s\n' '#include <cstdio>' "$1" >"$scratch/poj.cpp"
    run "$check" poj-1077 --fail-fast --solution "$scratch/poj.cpp"
  }
  for newer in 'int main() { return [] { return 0; }(); }' 'struct A { int n = 1; }; int main() {}'; do
    at_poj "$newer"
    expect "POJ has no C++11: $newer" 1 '  CE '
  done
  at_poj $'#include <bits/stdc++.h>\nint main() {}'
  expect 'nor the header of everything' 1 '  CE ' 'this judge has no <bits/stdc++.h>'
  at_poj 'struct A { int n; }; int main() { long long n = (A){0}.n; return n; }'
  expect 'but what its GCC has had' 1 '  WA '
fi
echo 'fn main() { let gen = 4; println!("{gen}"); }' >"$scratch/keyword.rs"
run "$check" P1379 --case sample --solution "$scratch/keyword.rs"
if rustc --edition 2024 --print sysroot >/dev/null 2>&1; then
  expect "Luogu's edition is 2024" 1 '  CE '
fi
fixture old_rustc 'case "$*" in *"--edition 2024"*) exit 1 ;; esac; exec rustc "$@"'
run env RUSTC="$fixture" "$check" P1379 --case sample --solution "$scratch/keyword.rs"
expect 'an older compiler says that it differs' 0 'no edition 2024'
if have python3; then
  echo 'print(len(b"1" * (50 << 20)))' >"$scratch/large.py"
  run "$check" baekjoon-1525 --fail-fast --solution "$scratch/large.py"
  expect 'Baekjoon gives Python more' 1 '5000 ms, 96 MiB for Python' '  WA '
fi
run "$check" P1379 --solution "$root/problems/eight-puzzle/lessons/2-two-way-bfs.rs" --time-factor 10
expect "a pass gives the judge's address" 0 'https://www.luogu.com.cn/problem/P1379'
run "$check" --list bzoj-1687
expect "BZOJ's limits" 0 '5000 ms, 64 MiB'
run "$root/scripts/export.sh" P1379
expect 'export.sh gives the address' 0 'Luogu P1379: https://www.luogu.com.cn/problem/P1379'
run "$root/scripts/export.sh" city
expect "and each of a problem's" 0 'poj.org/problem?id=2435' 'hydro.ac' 'was not tried'

# --- A user's own tables
make_echo_problem
add_case "$cases/small" '1\n' '1\n'
add_case "$cases/large" '100\n' '100\n'
cat >>"$manifest" <<'END'
[package.metadata.judges.school-a1_b]
time-limit-ms = 700
promises = ["one-digit"]
cpp-standard = 98

[package.metadata.judges]
school-echo2 = { name = "School", memory-limit-mib = 40, limits-confirmed = false, checker = "lenient" }
END
fixture validator '[ "$*" != one-digit ] || grep -q -x . || { echo too many digits; exit 1; }'
cp validator "$examples/validator.sh"
fixture lenient 'grep -q -x "[0-9][0-9]*" "$2"'
cp lenient "$examples/checker-lenient.sh"
fixture one 'echo 1'

run "$check" --list
assert '--list' grep -q '^school-a1_b  *echo .* 700 ms, 32 MiB  *one-digit; C++98$' <<<"$output"
expect '--list marks a doubt' 0 '1000 ms, 40 MiB ?'
for name in school-a1_b A1-B 'School A1' a1b; do
  run "$check" "$name" --solution one
  expect "the name $name" 0 '700 ms, 32 MiB' 'left out 1 of 2' '1 passed, 0 failed'
done
run "$check" echo2 --solution one
expect "a judge's checker" 0 '1000 ms, 40 MiB' '2 passed'
run "$check" school
expect 'a part of two ids' 2 'several judges'
run "$check" ech --solution one
expect "a problem's name has priority, and all cases" 1 'never asked at school-a1_b;' '1 passed, 1 failed'
suggestion=$(grep -F "check.sh' school" <<<"$output")
run eval "$suggestion"
expect 'the command that it suggests' 0 '1 passed, 0 failed'
judge 'echo 100'
expect_not 'no judge is suggested for a case that all ask' school
run "$check" a1 --solution one --case large
expect 'asking for a case that is left out' 2 'never asks large: too many digits'
run "$check" a1 --solution one --cases "$cases"
expect "the user's own data is all run" 1 'the validator rejects this input: too many digits' '1 passed, 1 failed'
add_case "$cases/windows" '1\r\n' '1\n'
fixture exact '[ "$(cat)" = 1 ] && echo 1'
run "$check" a1 --solution exact --case windows
expect "a case saved with CRLF gets the judge's line ends" 0 '1 passed'
rm "$cases"/windows.*
fixture broken '[ "$(cat)" = 1 ] || kill -SEGV $$'
cp broken "$examples/validator.sh"
run "$check" a1 --solution one
expect "a validator's own bug leaves no case out" 1 'the validator failed (killed by SIGSEGV' '  BAD '
cp validator "$examples/validator.sh"
fixture generator 'echo $(($1 % 20))'
fixture brute cat
fixture digit 'cut -c 1'
run "$stress" a1 --solution digit --generator generator --brute brute --runs 15
expect "a generator's inputs that the judge never asks" 0 'left out 10' '15 passed'
if have c++; then
  printf '%s\n' '#include <iostream>' 'int main() { int nullptr = 1; printf("%d", nullptr); }' >old.cpp
  run "$check" a1 --solution old.cpp
  expect "a judge's C++ standard" 0 AC
  run "$check" echo --solution old.cpp
  expect "which is not the problem's" 1 CE 'C++17'
fi
run "$copy/scripts/export.sh" echo2
expect 'export.sh names the judges' 0 'judges: school-a1_b, School'
run "$copy/scripts/new.sh" A1
expect "a new problem that hides a judge's id" 0 "'A1' now fits the new problem, and no longer means school-a1_b, a judge of echo"
run "$copy/scripts/new.sh" fresh
expect_not 'one that hides nothing' note:
echo 'school-typo.time-limit = 5' >>"$manifest"
run "$check" typo
expect 'a misspelled setting' 2 'school-typo/time-limit is no setting'

finish
