#!/usr/bin/env bash
# Tests interactive problems. The attempt must guess the number that is the input, in seven tries.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
echo 3 >"$cases/1.in"
echo 90 >"$cases/2.in"

# interactor NAME ACCEPT REJECT: the last two are its exit codes.
interactor() {
  fixture "$1" "read secret <\"\$1\"
for try in 1 2 3 4 5 6 7; do
  read guess _ || break
  [ \"\$guess\" != \$secret ] || { echo right; exit $2; }
  [ \"\$guess\" -lt \$secret ] && echo higher || echo lower
done
echo lost
echo wrong answer not found >&2
exit $3"
}
interactor testlib 0 1
interactor kattis 42 43
fixture halving 'low=1 high=100
while guess=$(((low + high) / 2)); echo $guess; read reply; do
  case $reply in higher) low=$((guess + 1)) ;; lower) high=$((guess - 1)) ;; *) exit ;; esac
done'
fixture counting 'guess=1; while echo $guess; read reply; do
  case $reply in right) exit 0 ;; lost) exit 9 ;; esac; guess=$((guess + 1))
done'

run "$check" echo --solution ./halving --interactor testlib
expect 'cases need no answer' 0 'interactor testlib' '2 passed, 0 failed'
run "$check" echo --solution ./halving --interactor kattis --checker-style kattis
expect "Kattis's style" 0 '2 passed, 0 failed'
run "$check" echo --solution ./halving --interactor kattis
expect 'which is not guessed' 1 '  BAD ' 'checker-style kattis'
run "$check" echo --solution ./halving
expect 'without an interactor they do' 1 '1.in has no answer'

fixture closing 'echo 1; exec >&-; read count; [ "$count" = 1 ]'
judge 'grep -c .' --interactor closing
expect 'an interactor may end the input before the reply' 0 '2 passed, 0 failed'

# --- Blame
run "$check" echo --solution ./counting --interactor testlib
expect 'a crash after the rejection is a wrong answer' 1 '  WA ' 'not found' '1 passed, 1 failed'
expect 'the end of the dialogue is shown' 1 $'attempt:    7\n        interactor: higher' 'interactor: lost'
expect_not 'and not its start' 'attempt:    1'
run eval "$(sed -n 's/^ *rerun: //p' <<<"$output")"
expect '--case shows all of it' 1 'attempt:    1' 'interactor: lost'
judge 'echo 1; read reply; exit 3' --interactor testlib
expect 'a crash before it is a crash' 1 '  RE ' 'exit status 3' '0 passed, 2 failed'
judge 'echo 3; read reply; exit 3' --interactor testlib --case 1
expect 'and so is one after a right answer' 1 '  RE '
judge 'exit 0' --interactor testlib --case 1
expect 'leaving early is wrong' 1 '  WA '
promptly judge 'read reply' --interactor testlib --case 1 --time-limit 100
expect 'a deadlock' 1 '  TLE ' 'flush'
judge 'exec yes 1' --interactor testlib --case 1 --time-factor 10
expect 'an attempt that never stops talking' 1 '  WA '
fixture crashing 'read guess; kill -SEGV $$'
run "$check" echo --solution ./halving --interactor crashing
expect 'an interactor that crashes' 1 'BAD' 'the interactor failed' '0 passed'
fixture lax 'exit 0'
judge 'exit 0' --interactor lax
expect 'one that accepts anything' 1 'BAD the interactor accepts junk' '0 passed'
fixture thinking "[ -f /dev/stdin ] || (ulimit -S -t 2; while :; do :; done) 2>/dev/null; exec '$scratch/testlib' \"\$@\""
run "$check" echo --solution ./halving --interactor thinking --case 1 --time-limit 300
expect "its time is not the attempt's" 0 AC

# --- The other commands, with the problem's own interactor
printf '%s\n' 'type: Interactive' 'timelimit: 1s' >"$cases.yml"
run "$copy/scripts/run.sh" echo --solution ./halving <<<right
assert 'with no interactor, the user of run.sh plays it' [ "$status:$output" = 0:50 ]
cp testlib "$examples/interactor.sh"
run "$copy/scripts/run.sh" echo --solution ./halving <<<25
expect run.sh 0 $'attempt:    50\ninteractor: lower\nattempt:    25\ninteractor: right'
run "$copy/scripts/run.sh" echo --solution ./counting <<<25
expect 'and its verdict' 1 'WA: the interactor says'
fixture generator 'echo $(($1 % 100 + 1))'
run "$stress" echo --solution ./halving --generator generator --runs 20
expect 'stress.sh needs no plain solution' 0 '20 passed, 0 failed'
run "$stress" echo --solution ./counting --generator generator --runs 20
expect 'and shows the dialogue' 1 'WA: ' $'input:\n    8\n' 'interactor: lost'
fixture leaving 'read guess _; [ "$guess" -gt 0 ] && echo "$guess" >"$2"'
run "$stress" --solution ./halving --generator generator --interactor leaving --runs 1
expect 'a result that nothing reads' 1 'BAD: ' --checker
run "$copy/scripts/export.sh" echo --solution ./counting
assert 'export.sh gives no wrong file' [ "$status:$output" = 1: ]
run "$copy/scripts/export.sh" echo --solution ./halving --time-factor 2
assert 'and gives a right one' [ "$status:$output" = "0:$(cat halving)" ]

finish
