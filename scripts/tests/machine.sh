#!/usr/bin/env bash
# Tests that the state of the machine is never blamed on an attempt, and that everything has a bound.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
add_case "$cases/a" '1\n' '1\n'
fixture cat 'exec cat'

# --- Memory that is only reserved
cat >reserves.rs <<'END'
fn main() {
    let spare: Vec<Vec<u8>> = (0..4).map(|_| Vec::with_capacity(700 << 20)).collect();
    eprintln!("{:p}", spare[3].as_ptr());
    for _ in 0..8 {
        std::thread::Builder::new().stack_size(256 << 20).spawn(std::thread::park).unwrap();
    }
    println!("1");
}
END
run "$check" echo --solution reserves.rs --time-factor 10
expect 'idle threads and untouched memory do not count' 0 AC

# It gives up at 2 GiB, so a failure of this test does not harm the machine.
cat >runaway.rs <<'END'
fn main() {
    let mut all: Vec<Vec<u8>> = Vec::new();
    while all.len() < 2048 {
        all.push(vec![1; 1 << 20]);
        eprint!("{:p}", all[all.len() - 1].as_ptr());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}
END
rustc -O runaway.rs
for code in "exec '$scratch/runaway'" "'$scratch/runaway'; :"; do
  judge "$code" --time-factor 60
  expect "a runaway: $code" 1 MLE 'used more than 32 MiB'
  assert 'is stopped soon' grep -q -E '^  MLE .* ms +[0-9]{3}\.[0-9] MiB' <<<"$output"
done

# --- A busy processor. The loops are in sessions of their own, since Linux shares time by session.
if [ "$(uname)" = Linux ] && have taskset && have cc; then
  printf '%s\n' '#include <stdio.h>' '#include <time.h>' \
    'int main(void) { while (clock() < CLOCKS_PER_SEC / 4) {} puts("1"); }' >steady.c
  run "$check" echo --solution steady.c
  processor=$(taskset -p -c $$ | sed -e 's/.*: //' -e 's/[,-].*//')
  loops=()
  for _ in 1 2 3 4 5 6 7 8; do
    taskset -c "$processor" setsid sh -c "while [ -d '$scratch' ]; do :; done" &
    loops+=($!)
  done
  run taskset -c "$processor" "$check" echo --solution steady.c --time-limit 500
  expect 'waiting for a processor is not charged' 0 AC
  fixture solution "sleep $NAP"
  promptly run taskset -c "$processor" "$check" echo --solution solution --time-limit 500
  expect 'sleeping still is' 1 TLE 'real time'
  kill "${loops[@]}"
  wait "${loops[@]}" 2>/dev/null
fi

# --- The system's own cap on the stack, as on a Mac
with_capped_stack() (
  ulimit -Ss 8000
  ulimit -Hs 65520
  "$@"
)
if have cc; then
  printf '%s\n' 'int down(int n) { volatile char frame[1000]; frame[0] = 1; return n ? down(n + 1) * frame[0] : 0; }' \
    'int main(int count, char **words) { return down(count); }' >endless.c
  run with_capped_stack "$check" echo --solution endless.c --memory-limit 256 --time-factor 10
  expect 'an overflow under the cap' 1 RE 'stack overflow' 'this system allows 63 MiB'
fi

# --- A full disk
# with_small_disk KIB COMMAND...: the workspace's target/ has only so much room left.
with_small_disk() {
  unshare -r -m sh -c '
    mount -t tmpfs -o size=100m none "$1/target" || exit
    cp -R "$2" "$1/target/built"
    free=$(df -k --output=avail "$1/target" | tail -n 1)
    head -c $(((free - $3) * 1024)) /dev/zero >"$1/target/filler"
    shift 3
    exec "$@"' sh "$copy" "$scratch/built" "$@"
}
# with_small_cases COMMAND...: the problem's folder of cases has room for the answer alone.
with_small_cases() {
  unshare -r -m sh -c '
    cases=$1
    shift
    mount -t tmpfs -o size=72k none "$cases" || exit
    "$@"
    echo "files left: $(ls "$cases" | wc -l)"' sh "$cases" "$@"
}
mkdir long
seq 1 3000000 | tee long/1.in >long/1.out
if unshare -r -m mount -t tmpfs none long 2>/dev/null; then
  cp -R "$copy/target/built" built
  run with_small_disk 12000 "$check" echo --solution cat --cases long --time-factor 10
  expect 'an input that cannot be copied' 1 '  BAD ' 'the disk is full'
  echo 3000000 >long/1.in
  fixture careless 'seq 1 $(cat); true'
  run with_small_disk 12000 "$check" echo --solution careless --cases long --time-factor 10
  expect 'output that a full disk has cut short' 1 '  BAD ' 'the disk is full'
  echo 'static LARGE: [u8; 30 << 20] = [1; 30 << 20]; fn main() { print!("{:p}", &LARGE) }' >large.rs
  run with_small_disk 12000 "$check" echo --solution large.rs
  expect 'a build that a full disk has stopped' 1 '  BAD ' 'the disk is full'
  fixture generator 'seq 1 5000'
  fixture numbering 'cat -n'
  run with_small_cases "$stress" echo --solution cat --generator generator --brute numbering --runs 1 --save half
  expect 'a case that a full disk has no room for' 0 'nothing is saved' 'files left: 0'
  rm -r built/*
  run with_small_disk 1000 "$check" echo --solution cat
  expect "and the judge's own" 1 'the disk is full, so the judge could not be built'
else
  echo 'skipped: a full disk, which needs unshare'
fi

# --- An answer that no attempt could give
head -c $((64 * 1024 * 1024 + 1)) /dev/zero >long/1.out
run "$check" echo --solution cat --cases long
expect 'an expected answer over the output limit' 1 '  BAD ' 'over the output limit of 64 MiB'
dd if=/dev/null of=long/1.out bs=1048576 seek=200000 2>/dev/null
run "$check" echo --solution cat --cases long
expect 'is refused before it is read' 1 '  BAD ' 'over the output limit of 64 MiB'
head -c $((64 * 1024 * 1024 + 1)) /dev/zero >long/1.out
fixture generator 'echo 1'
fixture brute "cat '$scratch/long/1.out'"
run "$stress" --solution cat --generator generator --brute brute --time-factor 10
expect 'and one from the plain solution' 1 'BAD: ' 'over the output limit of 64 MiB'

# --- A compiler that never ends
if have c++; then
  mkfifo never
  echo "#include \"$scratch/never\"" >hangs.cpp
  promptly run env COMPILE_SECONDS=1 "$check" echo --solution hangs.cpp
  expect 'is stopped' 1 CE 'stopped after 1 s'
  promptly run env COMPILE_SECONDS=1 CXXFLAGS=-I. "$check" echo --solution hangs.cpp ./cat
  expect 'and a table goes on' 1 'CE  ' '1 passed, 1 failed'
  run env COMPILE_SECONDS=soon "$check" echo --solution hangs.cpp
  expect 'a bound that cannot be read' 2 'COMPILE_SECONDS must be'
  fixture stuck "[ \"\$1\" != --version ] || exit; echo \$\$ >'$scratch/compiling'; exec sleep $NAP"
  interrupt KILL compiling env CXX="$fixture" "$check" echo --solution hangs.cpp
  assert 'it ends when its script is killed' eventually is_gone compiling
fi

# --- kill -9. The attempt notes the guard, and the guard's parent is the tool.
fixture spy "ps -o ppid= -p \$PPID | tr -d ' ' >'$scratch/tool.new'; mv '$scratch/tool.new' '$scratch/tool'; cat"
interrupt KILL tool "$stress" --solution spy --generator generator --brute cat --runs 1000000 --time-factor 10
assert 'the tool of stress.sh stops by itself' eventually is_gone tool
fixture sleeper "echo \$\$ >'$scratch/sleeping'; exec sleep $NAP"
for script in check run; do
  rm -f sleeping
  interrupt KILL sleeping "$copy/scripts/$script.sh" echo --solution sleeper --time-factor "$NAP" </dev/null
  assert "so does the attempt of $script.sh" eventually is_gone sleeping
  rm -f sleeping
  interrupt KILL-ALL sleeping "$copy/scripts/$script.sh" echo --solution sleeper --time-factor "$NAP" </dev/null
  assert "also when all of $script.sh is killed" eventually is_gone sleeping
done
run "$check" echo --solution cat
assert 'a later run removes the scratch folders that they have left' [ -z "$(find "$copy/target" -name 'scratch.*')" ]

finish
