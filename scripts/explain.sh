#!/usr/bin/env bash
# Usage: scripts/explain.sh PROBLEM [--svg FILE] [--format F] < INPUT
#
# Shows the submission's search at work on INPUT, or on one of the problem's cases if there is no input.
#
#   --svg FILE   also draw it as a picture
#   --format F   read the input in this format
#
# Exits 0, or 2 for a wrong call; bad input gets the solution's own error and exit code.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/plan.sh
. "$COMMON_ROOT/scripts/lib/plan.sh"

main() {
  local input
  prepare explain "$@"
  if [ -f "$PLAN_SVG" ] && [ -s "$PLAN_SVG" ] && ! is_our_picture "$PLAN_SVG"; then
    refuse "--svg: '$PLAN_SVG' exists and is not a picture that explain.sh drew; choose another name"
  fi

  input=$COMMON_SCRATCH/input
  # One byte past the solutions' own limit is enough for them to refuse.
  [ -t 0 ] || head -c $((64 * 1024 * 1024 + 1)) >"$input"
  # An empty file is an input, and a bad one.
  if [ ! -s "$input" ] && [ ! -f /dev/stdin ]; then
    input=$PLAN_SAMPLE
    [ -f "$input" ] || refuse "there is no input, and no ${input#"$COMMON_ROOT"/} to use in its place"
    echo "no input, so using ${input#"$COMMON_ROOT"/}" >&2
  fi
  run_problems_tool "$PLAN_SVG" "$PLAN_FORMAT" <"$input"
}

# is_our_picture FILE: whether it has the frame of toolkit/src/svg.rs, from its first line to its last.
is_our_picture() {
  local start end
  local frame=$'<svg xmlns="http://www.w3.org/2000/svg" width="760" *role="img">\n<title>*</title>\n<style>\nsvg{--page:#fff;--ink:*'
  start=$(head -n 4 "$1" | tr -d '\000\r')
  end=$(tail -n 1 "$1" | tr -d '\000\r')
  # shellcheck disable=SC2053 # The frame is a pattern.
  [[ $start == $frame && $end == '</svg>' ]]
}

main "$@"
