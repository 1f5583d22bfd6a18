#!/usr/bin/env bash
# Usage: scripts/export.sh PROBLEM [OPTION...] [> FILE]
#
# Prints the file to submit, after building it alone and running that format's cases.
# PROBLEM may be a judge's id, which picks the format. Standard error says which judges take it,
# and gives their addresses. The options are those of check.sh, such as --format and --tolerance.
#
# Exits 0, or 1 with no source if the check fails, or 2 for a wrong call. See docs/submitting.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  local report solution=() status
  prepare export "$@"
  report=$COMMON_SCRATCH/report
  [ -z "$PLAN_IS_A_COPY" ] || solution=(--solution "$PLAN_EXPORTED")
  run_tool "$COMMON_ROOT/scripts/check.sh" "$@" ${solution[@]+"${solution[@]}"} >"$report"
  status=$?
  [ "$status" -ne 2 ] || exit 2
  if [ "$status" -ne 0 ]; then
    cat "$report" >&2
    printf '%s' "$PLAN_IF_REFUSED" >&2
    fail 'the check failed, so nothing is exported'
  fi
  cat -- "$PLAN_EXPORTED" || exit 1
  # These come last, where the source does not push them off the screen.
  tail -n 1 "$report" >&2
  printf '%s' "$PLAN_WHERE_TO_SUBMIT" >&2
}

main "$@"
