#!/usr/bin/env bash
# Usage: scripts/check.sh [PROBLEM...] [OPTION...]
#
# Judges solutions against test cases. PROBLEM is a problem's name or folder, a judge's id, a unique
# part of a name or id, or a contest's id such as abc300; default: all problems that are started.
# With --solution and --cases, none is needed.
#
#   --list                 print the judges' ids, limits and promises
#   --solution FILE...     judge FILE (.rs, .cpp, .c, .py, .java, or an executable) in place of ours;
#                          several files give a table
#   --cases DATA           use the cases in a folder or a zip, such as NAME.in with NAME.out, or
#                          those of a published package, with its limits, checker and scores
#   --trust                let the package's own checker or interactor be built and run
#   --ignore-settings      judge the bare files, whatever settings lie beside them
#   --case NAME            run only this case, and show its standard error; NAME may be
#                          GROUP/NAME, FORMAT/NAME, or a pattern such as 'sum*'; give it again for more
#   --fail-fast            stop an attempt at its first failure
#   --format F             use only this format's cases; with --solution or --cases, the default
#                          format is assumed
#   --files NAME           as at NOIP: the solution reads NAME.in and writes NAME.out; or give both
#                          names, as in input.txt,output.txt, which brings no other rule of NOIP
#   --time-limit MS        CPU time for a case
#   --memory-limit MIB     peak memory for a case
#   --time-factor X        multiply the time limit by X
#   --tolerance E          compare words, and accept numbers within E, absolutely or relatively
#   --ignore-case          compare words, and ignore letter case
#   --checker FILE         let a checker decide
#   --checker-style S      how to call it: testlib (the default), hustoj, lemon, kattis, cms, syzoj
#                          or qduoj
#   --full-marks N         the points that the checker gives a right output
#   --kattis-checker FILE  short for --checker FILE --checker-style kattis
#   --interactor FILE      let the solution talk to an interactor, in testlib's style or Kattis's
#   --debug                build with sanitizers or overflow checks, and loosen the limits
#   --verbose              give each passing case a line, also on a terminal or for several problems
#
# Exits 0 if all passed, 1 if any failed, and 2 for a wrong call. See docs/checking.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"
# shellcheck source=check/tally.sh
. "$COMMON_ROOT/scripts/check/tally.sh"
# shellcheck source=check/results.sh
. "$COMMON_ROOT/scripts/check/results.sh"
# shellcheck source=check/report.sh
. "$COMMON_ROOT/scripts/check/report.sh"
# shellcheck source=check/table.sh
. "$COMMON_ROOT/scripts/check/table.sh"

main() {
  local word verbose='' plan failed_before
  for word in "$@"; do
    [ "$word" != --verbose ] || verbose=1
  done
  prepare check "$@"
  if [ -n "$PLAN_LISTING" ]; then
    printf '%s' "$PLAN_LISTING"
    return
  fi
  for plan in ${PLAN_FILES[@]+"${PLAN_FILES[@]}"}; do
    load_plan "$plan"
    failed_before=$TALLY_ALL_FAILED
    printf '%s\n' "$PLAN_HEADING"
    if [ ${#PLAN_SOLUTIONS[@]} -gt 1 ]; then
      report_in_table
    else
      report_in_full "$verbose"
    fi
    [ "$TALLY_ALL_FAILED" -eq "$failed_before" ] || count_failed_problem "$PLAN_PROBLEM"
  done
  [ -z "$PLAN_NOT_STARTED" ] || echo "not started: $PLAN_NOT_STARTED"
  [[ -n $PLAN_IS_ALONE || -z $TALLY_FAILED_PROBLEMS ]] || echo "failed: ${TALLY_FAILED_PROBLEMS#, }"
  echo "$TALLY_ALL_PASSED passed, $TALLY_ALL_FAILED failed" || fail 'the report could not be written'
  [ "$TALLY_ALL_FAILED" -eq 0 ]
}

main "$@"
