#!/usr/bin/env bash
# Usage: scripts/bench.sh [PROBLEM...] [--runner]
#
# Times each submission against its textbook solution and the floor, an empty Rust program, and
# prints a Markdown table. PROBLEM is a name or a unique part of one; default: all, and check.sh.
#
#   --runner   time check.sh itself
#
# Exits 0 unless an answer is wrong (1) or the call is (2). See docs/performance.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  local word runner='' plan status=0
  for word in "$@"; do
    [ "$word" != --runner ] || runner=1
  done
  [ $# -gt 0 ] || runner=1
  prepare bench "$@"

  echo '| Workload           |   Median | × floor | Peak MiB | Textbook (× ours)     | Notes and targets |'
  echo '| ------------------ | -------: | ------: | -------: | --------------------- | ----------------- |'
  for plan in ${PLAN_FILES[@]+"${PLAN_FILES[@]}"}; do
    load_plan "$plan"
    # A workload may read files of its problem.
    cd "$PLAN_FOLDER" || exit 1
    run_problems_tool "${PLAN_CALL[@]}" || status=$?
    # A signal ends the whole command.
    [ "$status" -le 128 ] || exit "$status"
  done
  [ -z "$runner" ] || bench_runner || status=1
  [ "$status" -eq 0 ]
}

bench_runner() {
  local work=$COMMON_SCRATCH/runner-bench floor
  must_build attempt "$COMMON_ROOT/scripts/lib/floor.rs"
  floor=$BUILD_PROGRAM
  must_build tool "$COMMON_ROOT/scripts/bench/runner.rs"
  mkdir "$work" || return
  run_tool "$BUILD_PROGRAM" "$COMMON_ROOT" "$work" "$floor"
}

main "$@"
