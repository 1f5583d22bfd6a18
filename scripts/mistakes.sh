#!/usr/bin/env bash
# Usage: scripts/mistakes.sh [PROBLEM...] [--check]
#
# Builds the wrong programs of a problem's mistakes.md, runs them on its cases, and stores how each
# fares in fingerprints.tsv. check.sh then names the mistake that fails the same cases as an attempt.
# PROBLEM is a name or a unique part of one; default: all that have such a page.
#
#   --check   write nothing, and fail if what is stored no longer holds
#
# Exits 0, or 1 if something failed, or 2 for a wrong call. See docs/mistakes.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"
# shellcheck source=mistakes/steps.sh
. "$COMMON_ROOT/scripts/mistakes/steps.sh"

main() {
  prepare mistakes "$@"
  build_mistakes
  take_step run
}

main "$@"
