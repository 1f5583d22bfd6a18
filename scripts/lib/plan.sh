# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# Hands the user's words to the judge, and loads what it has planned. This file sets PLAN_*.
#
# No rule passes through here. A later job gets the same words again, and makes the same plan.

# shellcheck source=build.sh
. "$COMMON_ROOT/scripts/lib/build.sh"

PLAN_SCRIPT=''
PLAN_WORDS=()
# A file for each run. A run is one format of one problem.
PLAN_FILES=()
# The arguments of a job or of a problem's tool, as judge/src/call.rs reads them.
PLAN_CALL=()

# prepare SCRIPT WORD...: plans, builds, and loads the first run's plan. A wrong call ends the command.
prepare() {
  PLAN_SCRIPT=$1
  shift
  PLAN_WORDS=("$@")
  help_if_asked "$@"
  make_scratch
  if [ "$PLAN_SCRIPT" = check ] && [ $# -eq 0 ]; then
    need_judge build_solutions_ahead
  else
    need_judge
  fi
  load_plan /dev/null
  "$JUDGE_PROGRAM" plan "${PLAN_CALL[@]}" || exit
  if [ -f "$COMMON_SCRATCH/plans/000001" ]; then
    PLAN_FILES=("$COMMON_SCRATCH"/plans/*)
    load_plan "${PLAN_FILES[0]}"
  fi
  build_all "$PLAN_PROCESSORS"
}

# load_plan FILE: what does not apply to the script stays empty.
load_plan() {
  local key value
  PLAN_RUN=''
  PLAN_PROCESSORS=1
  PLAN_LISTING=''
  PLAN_SOLUTIONS=()
  PLAN_TOOL=''
  PLAN_IS_A_COPY=''
  PLAN_WHERE_TO_SUBMIT=''
  while read_field; do
    case $key in
      # Only the judge reads the run's name.
      run) PLAN_RUN=$value ;;
      folder) PLAN_FOLDER=$value ;;
      format) PLAN_FORMAT=$value ;;
      processors) PLAN_PROCESSORS=$value ;;

      # For check.sh. A run is alone if no other problem or judge is checked with it.
      listing) PLAN_LISTING=$value ;;
      heading) PLAN_HEADING=$value ;;
      is-alone) PLAN_IS_ALONE=$value ;;
      case-count) PLAN_CASE_COUNT=$value ;;
      has-scores) PLAN_HAS_SCORES=$value ;;
      solution) PLAN_SOLUTIONS+=("$value") ;;

      # The problem's own Rust program for this script, such as examples/bench.rs.
      tool) PLAN_TOOL=$value ;;
      tool-work) PLAN_TOOL_WORK=$value ;;

      # For export.sh. The file is a copy of main.rs, or the user's own.
      exported) PLAN_EXPORTED=$value ;;
      is-a-copy) PLAN_IS_A_COPY=$value ;;
      where-to-submit) PLAN_WHERE_TO_SUBMIT=$value ;;

      # For explain.sh.
      sample) PLAN_SAMPLE=$value ;;
      svg) PLAN_SVG=$value ;;
      *) fail "the judge has sent an unknown field: $key" ;;
    esac
  done <"$1"
  choose_attempt 0
}

# choose_attempt NUMBER: of the loaded run's attempts, from 0. It sets $PLAN_CALL.
choose_attempt() {
  PLAN_CALL=("$COMMON_ROOT" "$COMMON_SCRATCH" "$JUDGE_PROGRAM" "$0" "$PLAN_SCRIPT" "$PLAN_RUN" "$1")
  PLAN_CALL+=(${PLAN_WORDS[@]+"${PLAN_WORDS[@]}"})
}

# run_problems_tool ARGUMENT...
run_problems_tool() {
  need_built tool "$PLAN_TOOL" "$PLAN_TOOL_WORK"
  run_tool "$PLAN_TOOL_WORK/out/program" "$@"
}
