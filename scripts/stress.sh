#!/usr/bin/env bash
# Usage: scripts/stress.sh [PROBLEM] [OPTION...]
#
# Compares a solution with a plain one on random inputs, and shrinks the first that fails. PROBLEM is
# a problem's name or a judge's id. With --solution, --generator and --brute, none is needed.
#
#   --solution FILE    test FILE (.rs, .cpp, .c, .py, .java, or an executable) in place of ours
#   --generator FILE   prints an input, given a seed as its argument and SIZE, from 0 to 100, in
#                      the environment
#   --brute FILE       a plain solution that is trusted, in place of the textbook one
#   --validator FILE   exits 0 or 42 if its input is legal; with it, any input can be shrunk
#   --seed N           the same seed gives the same inputs (default 1)
#   --runs N           how many inputs to try (default 3000)
#   --save NAME        add the shrunk input and the right answer to the problem's cases as NAME
#
# These work as in check.sh: --format, --files, --time-limit, --memory-limit, --time-factor,
# --tolerance, --ignore-case, --checker, --checker-style, --kattis-checker, --full-marks, --interactor,
# --trust, --ignore-settings and --debug. With an interactor, no plain solution is needed.
#
# Exits 0 if nothing failed, 1 if something did, and 2 for a wrong call. See docs/stress.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  prepare stress "$@"
  if [ -n "$PLAN_TOOL" ]; then
    run_problems_tool "${PLAN_CALL[@]}"
  else
    run_tool "$JUDGE_PROGRAM" stress "${PLAN_CALL[@]}"
  fi
}

main "$@"
