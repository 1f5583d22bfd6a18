#!/usr/bin/env bash
# Usage: scripts/stress.sh PROBLEM [OPTION...]
#
# Compares a solution with the textbook one on random inputs, and shrinks the first that fails.
#
#   --solution FILE   test FILE (.rs, .cpp, .c, .py, or an executable) in place of ours
#   --format F        make inputs in this format
#   --seed N          the same seed gives the same inputs (default 1)
#   --runs N          how many inputs to try (default 3000)
#   --save NAME       add the shrunk input and the right answer to testcases/ as NAME
#   --time-factor X   multiply the time limit by X
#
# Exits 0 if nothing failed, 1 if something did, and 2 for a wrong call. See docs/stress.md.

# shellcheck source=lib/common.sh
. "$(dirname "$0")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$root/scripts/lib/build.sh"
# shellcheck source=lib/tool.sh
. "$root/scripts/lib/tool.sh"

problem='' solution='' format='' seed=1 runs=3000 save='' time_factor=''
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) show_help ;;
    --solution) need_value "$@" && solution=$2 && shift ;;
    --format) need_value "$@" && format=$2 && shift ;;
    --seed) need_value "$@" && seed=$2 && shift ;;
    --runs) need_value "$@" && runs=$2 && shift ;;
    --save) need_value "$@" && save=${2%.in} && shift ;;
    --time-factor) need_value "$@" && time_factor=$2 && shift ;;
    *) take_problem "$1" ;;
  esac
  shift
done
need_problem
settle_format
load_limits "$problem" "$time_factor"
number='^[0-9]{1,19}$' case_name='^[A-Za-z0-9][A-Za-z0-9_-]*$'
[[ $seed =~ $number ]] || refuse "--seed takes a whole number of up to 19 digits, not '$seed'"
[[ $runs =~ $number && $runs == *[1-9]* ]] || refuse "--runs takes a whole number above 0, not '$runs'"
[ -z "$solution" ] || check_solution_file "$solution"
if [ -n "$save" ]; then
  [[ $save =~ $case_name ]] || refuse "--save takes a name of letters, digits, - and _, not '$save'"
  save=$(cases_folder "$problem" "$format")/$save
  for file in "$save.in" "$save.out"; do
    [ ! -e "$file" ] || refuse "--save: ${file#"$root"/} exists; choose another name"
  done
fi
need_example "$problem" stress 'which makes and shrinks inputs'
need_textbook

argument=$(format_argument "$problem" "$format")
STRESS_COMMAND=$(same_call --seed "$seed")

make_scratch
build_checker "$problem" "$format"
prepare_tool stress "$(absolute "${solution:-$root/problems/$problem/src/main.rs}")"
rm -rf "$scratch"
[ -z "$save" ] || mkdir -p "${save%/*}"

export STRESS_COMMAND STRESS_FORMAT=$format STRESS_SEED=$seed STRESS_RUNS=$runs STRESS_SAVE=$save
export STRESS_CHECKER=$checker STRESS_KEEP=$root/target/stress/$problem
export STRESS_TEXTBOOK_ARGUMENT=$argument STRESS_SOLUTION_ARGUMENT=''
[ -n "$solution" ] || STRESS_SOLUTION_ARGUMENT=$argument
exec "$program"
