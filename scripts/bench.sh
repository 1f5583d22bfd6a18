#!/usr/bin/env bash
# Usage: scripts/bench.sh [PROBLEM...]
#
# Times each submission against its textbook solution and the floor, an empty Rust program, and
# prints a Markdown table. PROBLEM is a name or a unique part of one; default: all.
#
# Exits 0 unless an answer is wrong (1) or the call is (2). See docs/performance.md.

# shellcheck source=lib/common.sh
. "$(dirname "$0")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$root/scripts/lib/build.sh"
# shellcheck source=lib/tool.sh
. "$root/scripts/lib/tool.sh"

problems=()
for argument in "$@"; do
  case $argument in -h | --help) show_help ;; esac
  problem=''
  take_problem "$argument"
  need_example "$problem" bench 'which lists the workloads'
  problems+=("$problem")
done
if [ $# -eq 0 ]; then
  for problem in $(all_problems); do
    if [ -f "$root/problems/$problem/examples/bench.rs" ]; then
      problems+=("$problem")
    else
      echo "skipping $problem: add problems/$problem/examples/bench.rs to measure it" >&2
    fi
  done
  [ ${#problems[@]} -gt 0 ] || refuse 'no problem has a benchmark'
fi
for problem in "${problems[@]}"; do need_textbook; done

make_scratch
build_alone "$root/scripts/lib/floor.rs" || build_failed floor.rs
export BENCH_FLOOR=$program

echo '| Workload           |   Median | × floor | Peak MiB | Textbook (× ours)     | Notes and targets |'
echo '| ------------------ | -------: | ------: | -------: | --------------------- | ----------------- |'
status=0
for problem in "${problems[@]}"; do
  load_limits "$problem"
  prepare_tool bench "$root/problems/$problem/src/main.rs"
  (cd "$root/problems/$problem" && exec "$program") || status=$?
  [ "$status" -le 128 ] || exit "$status"
done
[ "$status" -eq 0 ]
