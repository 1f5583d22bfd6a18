# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# Hands the user's words to the judge, and loads what it has planned. This file sets PLAN_*.
#
# No rule passes through here. A later step gets the same words again, and makes the same plan.

# shellcheck source=build.sh
. "$COMMON_ROOT/scripts/lib/build.sh"

PLAN_SCRIPT=''
PLAN_WORDS=()
# A file for each target. A target is one format of one problem.
PLAN_FILES=()
# The arguments of a step or of a problem's tool, as judge/src/commands/call.rs reads them.
PLAN_CALL=()

# prepare SCRIPT WORD...: plans, builds, and loads the first target's plan. A wrong call ends the command.
prepare() {
  help_if_asked "$@"
  make_scratch
  if [ "$*" = check ]; then
    need_judge build_solutions_ahead
  else
    need_judge
  fi
  plan_and_build "$@"
}

# plan_and_build SCRIPT WORD...: the same, once there is a scratch folder and a judge.
plan_and_build() {
  PLAN_SCRIPT=$1
  shift
  PLAN_WORDS=("$@")
  load_plan /dev/null
  "$JUDGE_PROGRAM" plan "${PLAN_CALL[@]}" || exit
  load_whole
  if [ -f "$COMMON_SCRATCH/plans/000001" ]; then
    PLAN_FILES=("$COMMON_SCRATCH"/plans/[0-9]*)
    load_plan "${PLAN_FILES[0]}"
  fi
  build_all "$PLAN_PROCESSORS"
}

# Loads what holds for the whole call.
load_whole() {
  local key value
  PLAN_LISTING=''
  while read_field; do
    case $key in
      processors) PLAN_PROCESSORS=$value ;;

      # For check.sh. A call is alone if it checks one problem, or one judge.
      listing) PLAN_LISTING=$value ;;
      is-alone) PLAN_IS_ALONE=$value ;;
      not-started) PLAN_NOT_STARTED=$value ;;
      *) fail "the judge has sent an unknown field: $key" ;;
    esac
  done <"$COMMON_SCRATCH/plans/whole"
}

# load_plan FILE: what does not apply to the script stays empty.
load_plan() {
  local key value
  PLAN_TARGET=''
  PLAN_SOLUTIONS=()
  PLAN_TOOL=''
  PLAN_IS_A_COPY=''
  PLAN_WHERE_TO_SUBMIT=''
  while read_field; do
    case $key in
      # Only the judge reads the target's name.
      target) PLAN_TARGET=$value ;;
      problem) PLAN_PROBLEM=$value ;;
      folder) PLAN_FOLDER=$value ;;
      format) PLAN_FORMAT=$value ;;

      # For check.sh.
      heading) PLAN_HEADING=$value ;;
      case-count) PLAN_CASE_COUNT=$value ;;
      has-scores) PLAN_HAS_SCORES=$value ;;
      solution) PLAN_SOLUTIONS+=("$value") ;;

      # The problem's own Rust program for this script, such as examples/bench.rs.
      tool) PLAN_TOOL=$value ;;

      # For export.sh. The file is a copy of main.rs, or the user's own.
      exported) PLAN_EXPORTED=$value ;;
      is-a-copy) PLAN_IS_A_COPY=$value ;;
      if-refused) PLAN_IF_REFUSED=$value ;;
      where-to-submit) PLAN_WHERE_TO_SUBMIT=$value ;;

      # For explain.sh.
      sample) PLAN_SAMPLE=$value ;;
      svg) PLAN_SVG=$value ;;
      *) fail "the judge has sent an unknown field: $key" ;;
    esac
  done <"$1"
  choose_attempt 0
}

# choose_attempt NUMBER: of the loaded target's attempts, from 0. It sets $PLAN_CALL.
choose_attempt() {
  PLAN_CALL=("$COMMON_ROOT" "$COMMON_SCRATCH" "$JUDGE_PROGRAM" "$0" "$PLAN_SCRIPT" "$PLAN_TARGET" "$1")
  PLAN_CALL+=(${PLAN_WORDS[@]+"${PLAN_WORDS[@]}"})
}

# run_problems_tool ARGUMENT...
run_problems_tool() {
  need_built tool "$PLAN_TOOL"
  run_tool "$BUILD_PROGRAM" "$@"
}
