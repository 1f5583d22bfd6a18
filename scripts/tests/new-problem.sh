#!/usr/bin/env bash
# Tests new.sh and export.sh by taking a problem through them in a scratch workspace.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_empty_workspace
cd "$copy" || exit 1
main=problems/my-maze/src/main.rs

run scripts/new.sh my-maze
expect 'a new problem' 0 'testcases/my-maze/sample.in'
run scripts/export.sh maze
expect 'no export without cases' 1 'no cases'
echo 42 | tee testcases/my-maze/sample.in >testcases/my-maze/sample.out
run scripts/check.sh maze
expect 'check.sh finds it' 0 my-maze '1 passed, 0 failed'
assert 'the export is main.rs' cmp -s "$main" <(scripts/export.sh maze 2>/dev/null)
for tool in stress bench explain; do
  run "scripts/$tool.sh" maze
  expect "$tool.sh names the file to add" 2 "add problems/my-maze/examples/$tool.rs"
done
if command -v cargo-compete >/dev/null; then
  run cargo compete test -p my-maze my-maze
  expect 'cargo-compete passes it' 0 Accepted
fi

# --- Cargo's habits
mkdir problems/my-maze/examples
echo 'fn main() { toolkit::stress::main(generate, shrink) }' >problems/my-maze/examples/stress.rs
run cargo test --locked --offline -p my-maze
expect 'cargo test runs the cases, whatever is in examples/' 0 'all_cases_pass ... ok'
expect_not 'and builds no toolkit' toolkit
echo 43 >testcases/my-maze/sample.out
run cargo test --locked --offline -p my-maze
expect 'it fails with the report' 101 WA 'expected: 43'
echo 42 >testcases/my-maze/sample.out
if cargo clippy --version >/dev/null 2>&1; then
  # Rust 1.63 has no `is_some_and`.
  echo 'pub fn is_one(value: Option<u8>) -> bool { value.is_some_and(|value| value == 1) }' >>"$main"
  run cargo clippy --offline --quiet -p my-maze --all-targets -- -D warnings -A dead_code
  expect 'clippy is silent on current Rust' 0
else
  skip 'cargo clippy'
fi

# --- Names
echo '// mine' >>"$main"
echo mine >testcases/stray.yml
for name in my-maze my_maze stray toolkit My-Maze -maze ../up 'a b' '' fine; do
  run scripts/new.sh fine "$name"
  expect "the name '$name'" 2 'error: '
done
for words in '' '--time-limit 1s a' 'a --memory-limit' 'a --files ../b' 'a --tolerance x' 'a --listen' 'a --port 1'; do
  # shellcheck disable=SC2086 # They are several.
  run scripts/new.sh $words
  expect "the words '$words'" 2 'error: '
done
last_lines=$(tail -qn 1 "$main" testcases/stray.yml)
problems=$(ls problems)
assert 'nothing is overwritten or added' [ "$last_lines:$problems" = $'// mine\nmine:my-maze' ]

printf '%s\n' 'const FORMAT: &str = "42";' 'fn main() { println!("{}", FORMAT) }' >"$main"
mkdir testcases/my-maze/loud
echo loud | tee testcases/my-maze/loud/a.in >testcases/my-maze/loud/a.out
sed "s/^judges = .*/judges-loud = 'A, B'/" problems/my-maze/Cargo.toml >manifest
mv manifest problems/my-maze/Cargo.toml
run scripts/export.sh maze --format loud
assert 'only the constant differs' [ "$output" = "$(sed 's/42/loud/' "$main")" ]
expect 'standard error names the judges' 0 'judges: A, B'
for broken in 'fn main() {}' 'fn main('; do
  echo "$broken" >"$main"
  run scripts/export.sh maze
  assert "no source for: $broken" [ "$status:$output" = 1: ]
done

run scripts/new.sh P1001
expect 'capitals become small letters' 0 'problems/p1001/'
scripts/new.sh amazed >/dev/null
scripts/new.sh 1900A >/dev/null
scripts/new.sh 1900A1 >/dev/null
for names in 1900A:p-1900a\ has 1900a1:p-1900a1 P1001:p1001 maze:my-maze mazed:amazed; do
  typed=${names%:*}
  shown=${names#*:}
  run scripts/check.sh "$typed"
  expect "the name $typed" 1 "$shown"
done

# --- Options, and samples in the suite
run scripts/new.sh sum-a sum-b --time-limit 2500 --memory-limit 64 --files sum --tolerance 1e-3
expect 'several names' 0 problems/sum-a/ problems/sum-b/
assert 'the time limit stands once' [ "$(grep -r -l 2500 problems/sum-b testcases/sum-b*)" = testcases/sum-b.yml ]
sed -e '/^# cases:/,$s/^# //' -e 's/1 2$/3.0001/' testcases/sum-b.yml >suite
mv suite testcases/sum-b.yml
run scripts/check.sh sum-b
expect 'each option holds, and the sample is run' 0 '2500 ms, 64 MiB' '1 passed, 0 failed'
assert 'the files are those of the option' grep -q -x 'files = "sum"' problems/sum-b/Cargo.toml

# --- The template
# Its comment is made code, and it answers each further line at once.
sed -e 's|^    // let|let|' -e 's|^    // writeln|writeln|' -e 's|^ *writeln.*{line}.*|& output.flush()?;|' \
  scripts/template/main.rs >summing.rs
run scripts/run.sh --solution summing.rs < <(printf 'total 3\r\n\n1\t2\n-9 \r\n a b\r\n\nlast')
assert "the template's lines for reading do as they say" [ "$output" = $'total -6\n a b\n\nlast' ]
run scripts/run.sh --solution summing.rs <<<"long 30000 $(seq 30000) the rest"
assert 'no word is cut in two' [ "$output" = $'long 450015000\nthe rest' ]
run scripts/run.sh --solution summing.rs <<<'total 1 x'
expect 'a bad word is named' 1 'cannot read "x" as i64'
add_case dialogue/1 '' ''
fixture interactor 'printf "total 1 5\nping\n"; read sum; read echoed; [ "$sum $echoed" = "total 5 ping" ]'
run scripts/check.sh --solution summing.rs --interactor "$fixture" --cases dialogue
expect 'the reader does not wait for the end of the input' 0 '1 passed'

finish
