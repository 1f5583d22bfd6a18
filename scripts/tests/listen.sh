#!/usr/bin/env bash
# Tests new.sh --listen, in the browser extension's place.

# shellcheck disable=SC2016 # The backticks and the dollars are text.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2
# shellcheck source=extension.sh
. "$root/scripts/tests/extension.sh"

make_empty_workspace
cd "$copy" || exit 1

# manual LANGUAGE: prints the lines of the manual's blocks in it.
manual() {
  sed -n '/^```'"$1"'$/,/^```$/p' "$root/docs/adding-a-problem.md" | grep -v '^```'
}

# --- The manual's walk
{
  read -r -a first_command
  read -r second_command
  read -r third_command
} < <(manual sh)
main=problems/luogu-p1001/src/main.rs
listen "${first_command[@]}"
post "$(task 'P1001 A+B' https://www.luogu.com.cn/problem/P1001)"
await_end
expect 'one click ends the command' 0 'Made problems/luogu-p1001/ and testcases/luogu-p1001.yml: P1001 A+B (2 samples, 1500 ms, 128 MiB)'
manual rust >solve.rs
sed -e '/^\/\/\/ Your solution/r solve.rs' -e '/^fn solve/,/^}/d' "$main" >edited.rs
mv edited.rs "$main"
run eval "$second_command"
expect 'the samples pass' 0 '1500 ms, 128 MiB' '2 passed, 0 failed'
run eval "$third_command"
expect 'the export gives the address' 0 'https://www.luogu.com.cn/problem/P1001' 'judges: A judge'
assert 'the export is main.rs' cmp -s "$main" submit.rs

# --- What is turned away
listen scripts/new.sh --listen --tolerance 1e-6
# This client says nothing, and must hold up no other.
exec 5<>"/dev/tcp/127.0.0.1/$port"
for origin in https://example.com http://localhost null https://a-extension://b; do
  post "$(task Page http://page.cn/1)" "origin: $origin"
  expect "the origin $origin" 0 403
done
run send $'POST / HTTP/1.1\r\nContent-Length: 2097153' '{'
expect 'too large' 0 413
run send 'POST / HTTP/1.1' '{}'
expect 'no length' 0 411
run send 'OPTIONS / HTTP/1.1' ''
expect 'no POST' 0 405
for body in '' '{"name":' '[1]' "$(task A http://a.cn/1 '"tests":[{"input":"1"}]')"; do
  post "$body"
  expect "the body $body" 0 400
done
assert 'none of those has made anything' [ "$(ls problems)" = luogu-p1001 ]
# If the port were free, this would wait for ever.
has_ended || run scripts/new.sh --listen --port "$port"
expect 'a taken port' 2 "cannot listen on port $port"

# --- A contest, to the same listener
batch='"batch":{"id":"x","size":7}'
title='\"]\nx = @NAME@ $(a) `b` \\ */ \u001b[2J\u202e\u2066 题'
awkward='"  a: #\n\n\tb\r\n\"\\ 字"'
post "$(task Again https://www.luogu.com.cn/problem/P1001 "$batch"',"tests":[{"input":"20 30\n","output":"50\n"}]')"
post "$(task "$title" 'http://poj.org/problem?id=1000' "$batch"',"tests":[{"input":'"$awkward"',"output":'"$awkward"'}]')"
post "$(task Sum 'http://acm.hdu.edu.cn/showproblem.php?pid=1000' "$batch"',"timeLimit":null')" 'Origin: moz-extension://abc'
post "$(task Other 'http://acm.hdu.edu.cn/showproblem.php?pid=1000' "$batch")" 'Accept: */*'
post "$(task Guess https://codeforces.com/contest/1954/problem/G "$batch"',"interactive":true,"tests":[{"input":"1\n","output":"1\n"}]')"
post "$(task Climb http://far.cn/../../1 "$batch"',"output":{"type":"file","fileName":"../x"}')"
assert 'the command waits for the whole contest' kill -0 "$listener"
post "$(task Files https://codeforces.com/problemset/problem/954/G "$batch"',"input":{"type":"file","fileName":"in.txt"},"tests":[{"input":"1\n","output":"1.0\n"}]')"
await_end
exec 5<&-
expect 'a contest' 0 '(7 of 7)' 'luogu-p1001/ is there already' problems/{poj-1000,hdu-1000,hdu-1000-2,far-1}/
expect 'what was wrong is told' 0 'over the limit of 2 MiB' 'a web page' 'no usable time limit' 'file names cannot be used'
expect_not 'a title cannot steer the terminal' $'\033'
assert 'a problem is not overwritten' cmp -s "$main" submit.rs
run cargo metadata --locked --offline --format-version 1
expect 'a title stays text in the manifest' 0 '"description":"\"] x = @NAME@ $(a) `b` \\ */ [2J 题"'
run scripts/check.sh poj-1000
expect 'and in the source' 0 '1 passed'
printf '  a: #\n\n\tb\r\n"\\ 字' >awkward.txt
fixture same "cmp -s - '$copy/awkward.txt' && cat '$copy/awkward.txt'"
run scripts/check.sh poj-1000 --solution "$fixture"
expect 'a sample keeps every byte' 0 '1 passed'
if have c++; then
  echo 'int main() { return [] { return 0; }(); }' >lambda.cpp
  run scripts/check.sh poj-1000 --solution lambda.cpp
  expect "a problem gets its site's compilers" 1 '  CE '
fi
run scripts/check.sh 954G
expect "main.rs uses the page's file, and an option holds too" 0 codeforces-954g '1 passed'
assert 'as the manifest says' grep -q -x 'files = "in.txt,"' problems/codeforces-954g/Cargo.toml
run scripts/check.sh 1954G
expect 'an interactive problem does not pass on its samples' 2 'add problems/codeforces-1954g/examples/interactor.'
fixture talk 'read number; echo "got $number"'
run scripts/run.sh 1954G --solution "$fixture" <<<7
expect 'but it can be run by hand' 0 'got 7'

# --- Stopping it
for pair in INT:130 TERM:143 KILL:137; do
  listen scripts/new.sh --listen
  pgrep -g "$listener" -x new >"$scratch/pid"
  if [ "${pair%:*}" = INT ]; then
    kill -INT -- "-$listener"
  else
    kill "-${pair%:*}" "$listener"
  fi
  await_end
  expect "the exit status after $pair" "${pair#*:}"
  expect_not "$pair is no error" error
  assert "$pair leaves no listener" eventually is_gone "$scratch/pid"
  is_gone "$scratch/pid" || kill "$(cat "$scratch/pid")"
done 2>/dev/null

finish
