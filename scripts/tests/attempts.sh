#!/usr/bin/env bash
# Tests that attempts run as they are really written, and that a report shows the bug.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
add_case "$cases/a" '1\n' '1\n'

judge 'echo ${ONLINE_JUDGE:+1}'
expect 'ONLINE_JUDGE is set' 0 AC

# --- Files in place of the standard streams
judge 'cat sum.in >sum.out' --files sum
expect '--files' 0 AC
judge 'cat input.txt >output.txt' --files input.txt,output.txt
expect 'files of any names' 0 AC
judge 'echo ${ONLINE_JUDGE:-1} >sum.out' --files sum
expect 'ONLINE_JUDGE is not set there' 0 AC
judge ": >\"\$(printf 'a\\033[2Jb')\""
expect "a file's name cannot steer the terminal" 1 'wrote the file a<U+001B>[2Jb'
judge 'cat >sum.out'
expect 'files without the option' 1 WA 'wrote the file sum.out' '--files sum'
judge 'cat sum.in' --files sum
expect 'standard output with the option' 1 WA 'wrote no sum.out' 'printed to standard output'
judge 'cat sum.in >Sum.txt' --files sum
expect 'a misspelled file' 1 WA 'wrote no sum.out; its file Sum.txt has the wrong name'
judge 'cat >sum.out' --files sum
expect 'standard input is empty' 1 WA '(end of output)'
# The hint needs a disk that records when a file is read.
touch -t 200101010000 solution
cat solution >/dev/null
if [ -n "$(find solution -atime -2)" ]; then
  judge 'cat >sum.out' --files sum
  expect 'an attempt that never reads its file' 1 WA 'it never read sum.in'
  judge 'until read -r line; do :; done' --files sum --time-factor 0.1
  expect 'one that waits for standard input until it times out' 1 TLE 'it never read sum.in'
fi
judge 'cat sum.in sum.in >sum.out' --files sum
expect 'one that reads it' 1 WA
expect_not 'gets no such hint' 'never read'
add_case twice/1 '1\n' '1\n'
add_case twice/2 '2\n' '1\n'
judge 'grep -q 2 sum.in || echo 1 >sum.out' --files sum --cases twice
expect "a case does not inherit the last one's answer" 1 '1 passed, 1 failed'
sed 's/^judges = .*/files = "sum"/' "$scratch/manifest" >"$manifest"
judge 'cat sum.in >sum.out'
expect 'files as a setting' 0 AC
cp "$scratch/manifest" "$manifest"

# --- A short report, and a table
for number in $(seq 1 24); do
  add_case "many/$number" "$(seq 1 30)" '1\n'
done
judge 'seq 1 50 >&2; echo 2' --cases many
assert '24 failures fit in 80 lines' [ "$(wc -l <<<"$output")" -le 80 ]
assert 'and each has its line' [ "$(grep -c '^  WA ' <<<"$output")" -eq 24 ]
expect 'the first in full' 1 'expected: 1' 'rerun: ' '0 passed, 24 failed'
fixture right 'echo 1'
fixture half 'read n; [ $n = 1 ] && echo 1'
echo 'fn main(' >broken.rs
run "$check" echo --cases twice --solution right --solution half broken.rs
for row in '2/2 .* ms .* MiB  AC  *right' '1/2 .* ms .* MiB  1 RE  *half' '- .* CE  *broken.rs'; do
  assert "the table has the row $row" grep -q -x " *$row" <<<"$output"
done
expect 'a table counts every case' 1 '3 passed, 2 failed'
touch sum.cpp.txt echo
run "$check" --solution sum.cpp.txt --cases twice
expect 'an odd file' 2 "'sum.cpp.txt' is not .rs, .cpp"
echo 'begin end.' >Main.pas
chmod +x Main.pas
run "$check" echo --solution Main.pas
expect 'a source with the executable bit, as under WSL' 2 'its language is not supported'
fixture wrapper.txt 'echo 1'
run "$check" echo --solution wrapper.txt
expect 'a script with any ending' 0 AC
echo 'echo 1' >wrapper.v2
chmod +x wrapper.v2
run "$check" echo --solution wrapper.v2
expect 'and one with no first line for its shell' 0 AC
run "$check" --solution right echo
expect 'a file with the name of the problem' 0 '1 passed'
run "$stress" echo --solution right broken.rs
expect 'two attempts for stress.sh' 2 'takes one --solution'

# --- Rust
echo 'fn main() { let zero = std::env::args().count() as u8 - 1;
  println!("{}", zero - 255) }' >wraps.rs
run "$check" echo --solution wraps.rs
expect 'an overflow that goes unseen' 0 AC
run "$check" echo --solution wraps.rs --debug
expect '--debug finds it' 1 RE 'overflow) at wraps.rs:2' 'loosened'

echo 'fn down(n: u64) -> u64 { print!("{:.0}", n.to_string()); if n == 0 { 0 } else { down(n + 1) ^ n } } fn main() { down(1); }' >endless.rs
run "$check" echo --solution endless.rs --time-factor 10
expect 'endless recursion in Rust' 1 RE 'stack overflow'
if have python3; then
  printf '%s\n' 'def down(n): down(n + 1)' 'down(0)' >endless.py
  run "$check" echo --solution endless.py --time-factor 20
  expect 'and in Python' 1 RE 'stack overflow' RecursionError
  echo 'input(); input()' >hungry.py
  run "$check" echo --solution hungry.py --time-factor 20
  expect "an exception is the reason" 1 'exit status 1, from EOFError' ' at hungry.py:1'
fi

if ! have c++; then
  finish
  exit
fi
# cpp NAME CODE [OPTION...]: the code is on line 3.
cpp() {
  printf '%s\n' '#include <cstdio>' '#include <vector>' "$2" >"$1.cpp"
  run "$check" echo --solution "$1.cpp" "${@:3}"
}
read_n='int n = 0; if (std::scanf("%d", &n) != 1) return 9;'

cpp noip "int main() { std::freopen(\"sum.in\", \"r\", stdin); std::freopen(\"sum.out\", \"w\", stdout); $read_n std::printf(\"%d\", n); }" --files sum
expect 'freopen' 0 AC
cpp guarded "int main() {
#if !defined ONLINE_JUDGE && __cplusplus == 201402L
  std::freopen(\"sum.in\", \"r\", stdin); std::freopen(\"sum.out\", \"w\", stdout);
#endif
  $read_n std::printf(\"%d\", n); } int spare[12000000];" --files sum --memory-limit 64
expect 'NOIP has C++14, and no ONLINE_JUDGE' 0 AC
run "$check" echo --solution guarded.cpp --files sum
expect 'and counts an array that is never touched' 1 MLE 'global arrays take 45 MiB of the 32 allowed'

# --- The stack and allocations
descend='int down(int n) { volatile char frame[1000]; frame[0] = 1; return n == 0 ? 1 : down(n - 1) * frame[0]; }'
cpp deep "$descend int main() { $read_n std::printf(\"%d\", down(n * 17000)); }"
expect '17 MiB of recursion under a limit of 32' 0 AC
cpp endless "$descend int main() { $read_n std::printf(\"%d\", down(-n)); }"
expect 'endless recursion' 1 RE 'stack overflow'
if [ "$(uname)" = Linux ]; then
  cpp local "int main() { volatile int all[50000000]; $read_n all[n] = 1; std::printf(\"%d\", all[n]); }"
  expect 'a huge local array' 1 RE 'stack overflow'
  cpp global "int all[400000000]; int main() { $read_n all[n] = 1; std::printf(\"%d\", all[1]); }"
  expect 'a huge global array that is never touched' 0 AC
fi
if [ "$(uname -sm)" = 'Linux x86_64' ]; then
  cpp giant "int a[900000000], b[900000000]; int main() { $read_n a[n] = b[n]++; std::printf(\"%d\", a[1]); }"
  expect 'one that the linker refuses' 1 CE 'global arrays are too large'
fi

if [ "$(uname)" = Linux ]; then
  for detach in 0 'setsid()'; do
    cpp orphan "#include <unistd.h>
int main() { int ends[2]; char done; if (pipe(ends)) return 9;
  if (!fork()) { (void)$detach; std::vector<char> all(80 << 20, '1'); write(ends[1], &all[5], 1); _exit(0); }
  read(ends[0], &done, 1); std::putchar(done); }"
    expect "a child that is not waited for, after $detach" 1 MLE
  done
fi

# --- Warnings and --debug
cpp silent 'int one(int n) { if (n > 5) return 1; } int main() { std::printf("%d", one(9) + 1); }' --cases twice
assert 'a warning is shown once' [ "$(grep -c 'silent.cpp:3.*Wreturn-type' <<<"$output")" -eq 1 ]
assert '--debug is suggested once' [ "$(grep -c -e --debug <<<"$output")" -eq 1 ]
cpp greedy 'int main() { std::vector<char> all(80 << 20, 1); std::fprintf(stderr, "%p", (void *)&all[0]); }'
expect 'an MLE' 1 MLE
expect_not 'is no reason for --debug' 'note: --debug'
run "$stress" --solution greedy.cpp --generator right --brute right --memory-limit 32
expect 'one in stress.sh' 1 'MLE: used more than 32 MiB'
expect_not 'is none either' 'note: --debug'
cpp warned 'int main() { int unused; new int[9]; std::puts("1"); }'
expect 'a program with a warning' 0 AC
expect_not 'shows none when it passes' unused
run "$check" echo --solution warned.cpp --debug
expect 'a right program with a leak passes --debug' 0 AC
run env CXXFLAGS=-fsanitize=address,undefined "$check" echo --solution warned.cpp
expect "and the user's own sanitizers" 0 AC loosened

cpp heap "int main() { $read_n int *all = new int[1]; all[n] = 1; std::printf(\"%d\", all[n]); }" --debug
expect 'a write past an array' 1 RE ' at heap.cpp:3'
expect_not '--debug is not suggested again' 'note: --debug'
cpp sum "int main() { $read_n std::puts(\"1\"); std::fprintf(stderr, \"%d\", n + 2147483647); }" --debug
expect 'a signed overflow' 1 RE 'signed integer overflow' ' at sum.cpp:3'
run env CXXFLAGS=-fsanitize=undefined "$check" echo --solution sum.cpp
expect "a finding of the user's own sanitizer" 1 RE ' at sum.cpp:3'
if [ "$(uname)" = Linux ]; then
  cpp index "int main() { $read_n std::vector<int> all(1); all.reserve(9); all[n] = 1; std::printf(\"%d\", all[n]); }" --debug
  expect "an index within a vector's capacity" 1 RE 'out-of-bounds index 1' ' at index.cpp:3'
fi
fixture generator 'echo 1'
fixture brute cat
run "$stress" --solution heap.cpp --generator generator --brute brute --debug
expect 'stress.sh --debug' 1 'RE: ' ' at heap.cpp:3'
run "$stress" --solution silent.cpp --generator generator --brute brute
expect 'stress.sh shows warnings too' 1 'Wreturn-type' '--debug'

finish
