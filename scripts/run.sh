#!/usr/bin/env bash
# Usage: scripts/run.sh [PROBLEM] [OPTION...] < INPUT
#
# Builds a solution as check.sh does, and runs it once on your input, with no expected answer.
# Its output and its standard error pass through. A last line on standard error gives the time and
# memory, or the crash. You may also type the input, or let a program talk to it through pipes.
#
# PROBLEM is a problem's name or a judge's id, and gives the limits. With --solution, none is needed.
#
#   --solution FILE    run FILE (.rs, .cpp, .c, .py, .java, or an executable) in place of ours
#   --case NAME        run on the input of one of the problem's cases
#   --debug            build with sanitizers or overflow checks, which name the line of a crash
#   --interactor FILE  give the input to this interactor, and print its dialogue with the solution
#
# These work as in check.sh: --format, --files, --time-limit, --memory-limit, --time-factor,
# --checker-style, --full-marks, --trust and --ignore-settings.
#
# Exits 0 if the program ended well, 1 if not, and 2 for a wrong call. See docs/checking.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  prepare run "$@"
  run_tool "$JUDGE_PROGRAM" run "${PLAN_CALL[@]}"
}

main "$@"
