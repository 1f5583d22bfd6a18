#!/usr/bin/env bash
# Walks through a contestant's week: two contests and a click on one of our own problems; some
# solved, one wrong and some untouched; a commit and a clone.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2
# shellcheck source=extension.sh
. "$root/scripts/tests/extension.sh"

make_empty_workspace
cd "$copy" || exit 1
cp "$root/.gitignore" .

# click ADDRESS CONTEST_SIZE INPUT ANSWER
click() {
  post "$(task Title "$1" '"batch":{"id":"x","size":'"$2"'},"timeLimit":9000,"memoryLimit":256,"tests":[{"input":"'"$3"'\n","output":"'"$4"'\n"}]')"
}

# solve PROBLEM ANSWER: gives it a program that prints this.
solve() {
  echo "fn main() { let _ = std::io::stdin().lines().count(); println!(\"$2\"); }" >"problems/$1/src/main.rs"
}

# line_from_end N
line_from_end() {
  tail -n "$1" <<<"$output" | head -n 1
}

# --- Two contests
listen scripts/new.sh --listen --tolerance 1e-6
click https://atcoder.jp/contests/abc300/tasks/abc300_a 3 1 998244352
click https://atcoder.jp/contests/abc300/tasks/abc300_b 3 2 0.333333333
click https://atcoder.jp/contests/abc300/tasks/abc300_c 3 3 three
await_end
assert 'only a real answer gets the tolerance' [ "$(grep 'tolerance' <<<"$output" | grep -o 'problems/[^/]*')" = problems/atcoder-abc300_b ]
listen scripts/new.sh --listen
click https://codeforces.com/contest/1900/problem/A 3 1 YES
click https://codeforces.com/contest/1900/problem/B 3 2 0.5000001
click https://codeforces.com/contest/1900/problem/C 3 3 three
await_end

run scripts/check.sh
expect 'nothing is started' 0 'not started: atcoder-abc300_a, '
expect_not 'so nothing is built' 'building problems'
run scripts/check.sh abc300_c
expect 'named alone, it is judged' 1 '  WA ' '0 passed, 1 failed'

solve atcoder-abc300_a 998243852
solve atcoder-abc300_b 0.3333333
solve codeforces-1900a Yes
solve codeforces-1900b 0.5
echo '// My own line.' >>scripts/template/main.rs
run scripts/check.sh
expect 'the board' 1 'not started: atcoder-abc300_c, codeforces-1900c' '1 passed, 3 failed'
assert 'which names the failures' [ "$(line_from_end 2)" = 'failed: atcoder-abc300_a, codeforces-1900a, codeforces-1900b' ]
run scripts/check.sh abc300
expect 'a contest' 1 'not started: atcoder-abc300_c' '1 passed, 1 failed'
expect_not 'and no other' codeforces
run scripts/check.sh atcoder
expect 'another name that fits several' 2 atcoder-abc300_a atcoder-abc300_b

# --- A problem keeps its own rules
for problem in codeforces-1900a codeforces-1900b; do
  cp "problems/$problem/src/main.rs" "$scratch/before"
  run scripts/check.sh "$problem"
  run eval "$(grep -o 'scripts/new.sh .*' <<<"$output")"
  expect "the hint's command for $problem" 0
  assert 'leaves the program' cmp -s "problems/$problem/src/main.rs" "$scratch/before"
done
run scripts/check.sh 1900
expect 'both rules are kept' 0 '2 passed, 0 failed'
run scripts/run.sh 1900A --case sample1 --solution /bin/cat
assert "run.sh takes a case's input" [ "$output" = 1 ]

manifest=problems/atcoder-abc300_a/Cargo.toml
cp "$manifest" "$scratch/before"
echo 'tolerance = 1e-6' >>"$manifest"
run scripts/check.sh abc300_a
expect 'a key at the end of a new manifest holds' 0 'tolerance' '1 passed'
printf '[dependencies]\ntolerance = 1e-6\n' | cat "$scratch/before" - >"$manifest"
run scripts/check.sh abc300_a
expect 'in another table it is refused' 2 tolerance '[package.metadata.judge]'
cp "$scratch/before" "$manifest"
run scripts/export.sh abc300_a
expect 'a refused export has a way out' 1 'as it is' checker

# --- A commit and a clone
if have git; then
  git init -q .
  git add .
  git -c user.name=user -c user.email=user@localhost -c commit.gpgsign=false commit -q -m 'A week'
  git clone -q . "$scratch/clone"
  cp -R target "$scratch/clone"
  cd "$scratch/clone" || exit 1
fi
run scripts/check.sh
expect 'the same board' 1 'not started: atcoder-abc300_c, codeforces-1900c' 'failed: atcoder-abc300_a' '3 passed, 1 failed'
if command -v cargo-compete >/dev/null; then
  run cargo compete test -p atcoder-abc300_a atcoder-abc300_a
  expect 'cargo-compete rejects what we do' 1 'Wrong Answer'
  for problem in atcoder-abc300_b codeforces-1900b; do
    run cargo compete test -p "$problem" "$problem"
    expect "and takes the tolerance of $problem" 0 Accepted
  done
else
  skip cargo-compete
fi
solve atcoder-abc300_a 998244352
run scripts/check.sh
expect 'all that is started passes' 0 '4 passed, 0 failed'
assert 'only the edited one is built' [ "$(grep building <<<"$errors")" = 'building problems/atcoder-abc300_a/src/main.rs' ]

# --- A click on one of our own
cp -R "$root/problems/eight-puzzle" problems
rm -rf problems/eight-puzzle/attempts
cp -R "$root/testcases/eight-puzzle" "$root/testcases/eight-puzzle.yml" testcases
fixture four 'echo 4'
run scripts/check.sh --cases testcases/eight-puzzle --solution "$fixture" --fail-fast
expect "a problem's own folder brings its limits" 1 '1000 ms, 32 MiB'
run scripts/check.sh P1379 --solution "$fixture"
counts=$(line_from_end 1)
listen scripts/new.sh --listen
click https://www.luogu.com.cn/problem/P1379 1 283104765 4
await_end
expect 'gives a file to write in' 0 problems/eight-puzzle/attempts/luogu-p1379.rs
assert 'and no problem' [ ! -e problems/luogu-p1379 ]
run scripts/check.sh P1379 --solution "$fixture"
expect 'the id means as many cases as before' 1 "$counts"
attempt=problems/eight-puzzle/attempts/luogu-p1379.rs
run scripts/check.sh P1379 --solution "$attempt"
expect 'the file builds, and gets our cases' 1 '  WA ' blank-comes-first
run scripts/export.sh P1379
expect 'while it is untouched, the id means our solution' 0 'const FORMAT: &str = "luogu"'
run scripts/check.sh P1379
expect 'and the report says so' 0 'our solution'
echo 'fn main() { println!("4"); }' >"$attempt"
run scripts/check.sh P1379
expect 'once it is started, the id means it' 1 "$counts" attempts/luogu-p1379.rs
run scripts/check.sh
expect 'it is on the board' 1 'failed: luogu-p1379'
run scripts/export.sh P1379
expect_not 'and ours is not exported in its place' 'fn main'
cp problems/eight-puzzle/lessons/2-two-way-bfs.rs "$attempt"
run scripts/export.sh P1379 --time-factor 10
assert 'a right one is exported' [ "$output" = "$(<"$attempt")" ]

finish
