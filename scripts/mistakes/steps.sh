# shellcheck shell=bash
# The steps of mistakes.sh, which tests/wrong-solutions.sh takes too. They need lib/plan.sh.
# This file sets STEPS_*.

STEPS_TOOL=''

# Unpacks each planned problem's mistakes into the scratch folder, and builds the wrong programs.
build_mistakes() {
  must_build tool "$COMMON_ROOT/scripts/mistakes/main.rs"
  STEPS_TOOL=$BUILD_PROGRAM
  take_step unpack || exit
  build_all "$PLAN_PROCESSORS"
}

# take_step unpack|run: for each planned problem.
take_step() {
  local plan status=0
  for plan in ${PLAN_FILES[@]+"${PLAN_FILES[@]}"}; do
    load_plan "$plan"
    run_tool "$STEPS_TOOL" "$1" "${PLAN_CALL[@]}" || status=$?
    # A signal ends the whole command.
    [ "$status" -le 128 ] || exit "$status"
  done
  return "$status"
}
