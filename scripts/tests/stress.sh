#!/usr/bin/env bash
# Tests stress.sh and bench.sh on a scratch problem: print the number that is the input.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
cat >"$examples/stress.rs" <<'END'
fn main() {
    toolkit::stress::main(
        |random, _, _| format!("{}\n", random.between(1, 99)),
        |input, _| (1..input.trim().parse().unwrap()).map(|n: u32| format!("{n}\n")).collect(),
    )
}
END
cat >"$examples/textbook.rs" <<'END'
pub fn solve(input: &str) -> String {
    input.to_string()
}
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    print!("{}", solve(&line));
}
END
cp "$examples/textbook.rs" "$copy/problems/echo/src/main.rs"

attempt() {
  fixture solution "read n; $1"
  run "$stress" echo --solution solution "${@:2}"
}

run "$stress" echo --runs 50 --save unused
expect 'a right solution' 0 '50 passed, 0 failed, 0 skipped' 'nothing is saved'

add_case mine/1 '1\n' '1\n'
judge 'echo 1' --cases mine --time-factor 2
hint=$(tail -n 2 <<<"$output" | sed -n '1s/.*try random inputs too: //p')
run eval "$hint"
expect 'a pass gives the command, one line before the last' 1 'WA: ' '--time-factor 2'
judge 'echo 2' --cases mine
expect_not 'a failure does not' stress.sh

attempt '[ $n -lt 7 ] && echo $n || echo big' --save found
expect 'a wrong answer is shrunk' 1 $'input:\n    7\nexpected:\n    7\ngot:\n    big' 'kept in: '
kept=$(sed -n 's/^kept in: //p' <<<"$output")
assert 'the files are kept' [ "$(cat "$kept/smallest.in" "$kept/got.log")" = $'7\nbig' ]
assert "the oracle's answer is saved" [ "$(cat "$copy"/testcases/echo/*)" = $'7\n7' ]
run eval "$(sed -n 's/^repeat: //p' <<<"$output")"
expect 'the command to repeat' 1 $'input:\n    7\n'
attempt 'echo 0' --save found
expect 'a case is never overwritten' 2 'exists'

attempt '[ $n -lt 3 ] && echo $n || exit 9'
expect 'a crash is shrunk' 1 'RE' $'input:\n    3\n'
promptly attempt "sleep $NAP & echo \$! >'$scratch/sleeper'; wait" --time-factor 0.1
expect 'a time-out is shrunk' 1 'TLE' $'input:\n    1\n'
assert "a sleeper's child is stopped" eventually is_gone sleeper
fixture slow "trap '' INT; sleep $NAP & echo \$! >'$scratch/interrupted'; wait"
expect_clean_interruption interrupted "$stress" echo --solution slow --time-factor "$NAP"
attempt 'echo $n; awk "BEGIN { while (n < 1e6) n++ }"' --time-limit 5 --runs 3
expect 'a right answer over the CPU limit' 1 'TLE: used more than 5 ms'
sed 's/input.to_string()/eprint!("{:p}", vec![1_u8; 80 << 20].as_ptr()); &/' "$examples/textbook.rs" >greedy.rs
run "$stress" echo --solution greedy.rs --runs 3
expect 'a right answer over the memory limit' 1 'MLE: used more than 32 MiB'

inputs_of() {
  rm -f log
  attempt "echo \$n | tee -a '$scratch/log'" --seed "$1" --runs "$2"
  head -n 10 log
}
assert 'a seed fixes the inputs' [ "$(inputs_of 5 10)" = "$(inputs_of 5 20)" ]
assert 'seeds differ' [ "$(inputs_of 5 10)" != "$(inputs_of 6 10)" ]

for call in '--runs 0' '--seed -1' '--save ../up' '--format none' extra '--solution slow --solution slow'; do
  # shellcheck disable=SC2086 # Each call is a list of words.
  run "$stress" echo $call
  expect "stress.sh echo $call" 2 'error: '
done

cat >"$examples/bench.rs" <<'END'
use toolkit::bench::{Target, Workload};
fn main() {
    toolkit::bench::main(workloads)
}
fn workloads() -> Vec<Workload> {
    let right = Workload::single("right", "1\n".into(), vec![Target::Mib(1e6), Target::Seconds(-1.0)]);
    let mut wrong = Workload::single("wrong", "1\n".into(), vec![]);
    wrong.cases[0].expected = Some("2\n".into());
    vec![right, wrong]
}
END
run "$copy/scripts/bench.sh" echo
expect 'the benchmark checks answers and targets' 1 'MiB: met; ≤ -1 s: MISSED |' '| 1 WRONG |'

# The tools include the submission, so an edit of it must reach them.
echo '#[allow(dead_code)] #[path = "../src/main.rs"] mod ours; fn main() { print!("{}", ours::solve("x")) }' >"$examples/explain.rs"
run "$copy/scripts/explain.sh" echo <<<1
sed 's/input.to_string()/format!("edited {input}")/' "$examples/textbook.rs" >"$copy/problems/echo/src/main.rs"
run "$copy/scripts/explain.sh" echo <<<1
expect 'a tool is rebuilt after an edit of src/' 0 'edited x'
cp "$examples/textbook.rs" "$copy/problems/echo/src/main.rs"

echo 'fn main() { std::thread::sleep(std::time::Duration::from_secs('$NAP')) }' >"$examples/textbook.rs"
promptly run "$stress" echo --runs 1
expect 'an input too hard for the oracle is no pass' 1 '0 passed, 0 failed, 1 skipped'
fixture crashing 'exit 3'
fixture one 'echo 1'
run "$stress" echo --solution ./crashing --generator ./one --runs 1 --save crash
expect 'but a crash on it is a failure' 1 'RE: ' 'too slow to give the answer, so nothing is saved'

finish
