#!/usr/bin/env bash
# Usage: scripts/lessons.sh [PROBLEM]
#
# Prints the table of a problem's lessons/README.md: the states, time and memory of each step up to
# the submission. With no PROBLEM, it prints the 8-puzzle's.
#
# Exits 0, or 1 if a program gives a wrong answer, or 2 for a wrong call.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  [ $# -gt 0 ] || set -- eight-puzzle
  prepare lessons "$@"
  run_problems_tool "${PLAN_CALL[@]}"
}

main "$@"
