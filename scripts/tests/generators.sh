#!/usr/bin/env bash
# Tests stress.sh with the user's own programs, and follows docs/adding-a-problem.md.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
fixture right 'read n; read all; echo $n'
fixture wrong 'read n; read all; case " $all" in *\ 9[0-9]*) echo 0 ;; *) echo $n ;; esac'

# with GENERATOR_CODE SOLUTION [OPTION...]: the plain solution is $brute, or else `right`.
with() {
  fixture generator "$1"
  run "$stress" --solution "$2" --generator generator --brute "${brute:-right}" "${@:3}"
}

shown_input() {
  sed -n '/^input:/,/^expected:/s/^    //p' <<<"$output" | xargs
}

with "echo \$# \$1 \$SIZE | tee -a '$scratch/calls'" right --runs 5
expect 'no problem is needed' 0 '1000 ms, 256 MiB' '5 passed, 0 failed, 0 skipped'
assert 'a seed, and a rising SIZE' [ "$(xargs <calls)" = '1 1 0 1 2 25 1 3 50 1 4 75 1 5 100' ]
expect_not 'distinct inputs need no note' distinct
with "echo \$1 | tee '$scratch/calls'" right --runs 1 --seed 9999999999999999999
assert 'any seed fits an int' [ "$(cat calls)" -lt 2147483648 ]
with 'echo $(($1 % 2))' right --runs 20
expect 'a generator that repeats itself' 0 'only 2 distinct inputs in 20 runs'
with 'echo broken >&2; exit 4' right
expect 'a generator that crashes' 1 'the generator failed with seed 1' 'exit status 4' broken
with 'echo 1 >data.in' right
expect 'a generator that writes a file' 1 'wrote the file data.in'
with 'echo 1' right --save found
expect '--save with no problem' 2 'needs a problem'
brute=/usr/bin/false with 'echo 1' right
expect 'a plain solution that crashes' 1 'false crashed'
fixture checker 'exit 3'
with 'echo 1' right --checker checker
expect 'a checker that fails' 1 'BAD: the checker failed'
fixture checker 'echo never content; exit 1'
with 'echo 1' right --checker checker
expect 'one that rejects the trusted answer' 1 'BAD: the checker rejects the answer of right too' 'never content'
fixture checker '[ "$(cat "$3")" = 1 ]'
with 'echo 1' wrong --checker checker
expect 'one in another style' 2 '--checker-style hustoj'
fixture noip 'exec <sum.in >sum.out; read n; echo $n'
with 'echo $1' noip --files sum --runs 3
expect '--files, with a plain solution that prints' 0 '3 passed'
brute=noip with 'echo $1' noip --files sum --runs 3
expect '--files, with one that does not' 0 '3 passed'
fixture redirected 'echo 1 >sum.out'
for attempt in redirected right; do
  brute=redirected with 'echo $1' "$attempt"
  expect "a plain solution that calls freopen, against $attempt" 1 'redirected gave no answer' '--files sum'
done
brute=redirected with 'echo $1' noip --files other
expect 'or opens another file' 1 'redirected gave no answer; its file sum.out has the wrong name'
fixture mute ': >sum.out'
brute=mute with 'echo $1' mute --files sum --runs 3
expect 'answers that are all empty' 1 'BAD: mute printed nothing for any input' '0 passed'
fixture deaf 'echo 0'
brute=deaf with 'echo $1' deaf --runs 30
expect 'or all the same' 1 'BAD: deaf gave one answer to all inputs' '0 passed'
fixture same 'cmp -s "$2" "$3"'
brute=deaf with 'echo $1' deaf --runs 30 --checker same --checker-style testlib
expect 'also under a checker' 1 'BAD: deaf gave one answer to all inputs'
fixture slow 'read n; while [ "$n" != 1 ]; do :; done; echo 1'
brute=slow with 'echo $((SIZE > 0 ? 2 : 1))' right --runs 3
expect 'most inputs too hard for the plain solution' 1 'BAD: most inputs were too hard' --time-limit
with true right --runs 3
expect 'a generator that prints nothing' 1 'the generator printed nothing'
brute=/usr/bin/false with true right
expect 'and so makes the plain solution crash' 1 'the generator printed nothing'
with '[ $SIZE = 0 ] || echo $1' right --runs 3
expect 'one empty input is an input' 0 '3 passed'
expect_not 'and needs no note' nothing

lists='n=$((12 - $1 % 8)); echo $n; echo $(seq $((100 - n)) 99)'
with "$lists" wrong
assert "with no validator, the shortest of the generator's own" [ "$(shown_input)" = '5 95 96 97 98 99' ]
run eval "$(sed -n 's/^repeat: //p' <<<"$output")"
assert 'the command to repeat' [ "$(shown_input)" = '5 95 96 97 98 99' ]
fixture validator 'read n; read all; set -- $all; [ "$n" -eq $# ] && [ $# -gt 0 ] && ! read more && exit 42; echo not a list; exit 1'
with "$lists" wrong --validator validator
assert 'with one, the smallest' [ "$(shown_input)" = '1 90' ]
run "$check" --solution wrong --cases "$(sed -n 's/^kept in: //p' <<<"$output")"
expect 'which is kept as a case' 1 '0 passed, 1 failed'
fixture choking "'$scratch/validator' >/dev/null; [ \$? -eq 42 ] || kill -SEGV \$\$"
with "$lists" wrong --validator choking
assert 'a validator that fails on mangled inputs does not end the shrinking' [ "$(shown_input)" = '1 90' ]
with 'echo 2; echo 1' wrong --validator validator
expect 'an illegal input' 1 'the generator made an input that the validator rejects: not a list'

fixture generator "$lists"
cp generator "$examples/generator.sh"
cp validator "$examples/validator.sh"
cp right "$examples/textbook.sh"
run "$stress" echo --solution wrong --save found
assert "the same in a problem's folder, with --save" [ "$(cat "$cases"/found.* | xargs)" = '1 90 1' ]
echo 'cases: [{input: found.in, output: found.out}]' >"$cases/config.yaml"
run "$stress" echo --solution wrong --save unlisted
expect 'a case that the next check would leave out' 1 'nothing is saved'
assert 'is not saved' [ -z "$(find "$cases" -name 'unlisted*')" ]
rm "$cases/config.yaml"
run "$stress" echo --solution wrong --brute wrong --runs 3
expect "--brute replaces the problem's own" 0 '3 passed'
fixture generator 'echo 1; echo $1'
run "$stress" echo --solution wrong --generator generator --runs 3
expect 'so does --generator' 0 '3 passed'
touch "$examples/stress.rs"
run "$stress" echo
expect 'two generators' 2 'both make inputs'

# In the manual, a C++ block begins with its file's name, and a console block is a transcript.
if have c++; then
  cd "$copy" || exit 1
  block=''
  typed=''
  wanted=()
  # status_shown LINE...: a transcript that shows a failure is of a command that exits with 1.
  status_shown() {
    case $* in
      *WA:* | *[1-9]' failed'*) echo 1 ;;
      *) echo 0 ;;
    esac
  }
  end_command() {
    local wanted_status
    if [ -n "$typed" ]; then
      # Bash 3.2 takes an empty array for an unset one.
      set -- ${wanted[@]+"${wanted[@]}"}
      wanted_status=$(status_shown "$@")
      expect "the manual's: $typed" "$wanted_status" "$@"
    fi
    typed=''
    wanted=()
  }
  while IFS= read -r -u 3 line; do
    case $block:$line in
      *:'```'*)
        end_command
        block=${line#'```'}
        file=''
        ;;
      cpp:*)
        [ -n "$file" ] || file=${line#// }
        echo "$line" >>"$file"
        ;;
      console:'$ '*)
        end_command
        typed=${line#'$ '}
        run eval "$typed"
        ;;
      console:*)
        wanted+=("${line%%...*}")
        ;;
    esac
  done 3<"$root/docs/adding-a-problem.md"
  assert 'the manual ends with a saved counterexample' [ -s testcases/p1115/all-negative.in ]
fi

finish
