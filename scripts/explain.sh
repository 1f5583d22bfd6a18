#!/usr/bin/env bash
# Usage: scripts/explain.sh PROBLEM [--svg FILE] [--format F] < INPUT
#
# Shows the submission's search at work on INPUT, or on a sample if there is no input.
#
#   --svg FILE   also draw it as a picture
#   --format F   read the input in this format
#
# Exits 0, or 2 for a wrong call; bad input gets the solution's own error and exit code.

# shellcheck source=lib/common.sh
. "$(dirname "$0")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$root/scripts/lib/build.sh"

problem='' format='' svg=''
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) show_help ;;
    --svg) need_value "$@" && svg=$2 && shift ;;
    --format) need_value "$@" && format=$2 && shift ;;
    *) take_problem "$1" ;;
  esac
  shift
done
need_problem
settle_format
need_example "$problem" explain 'which traces the search'
if [ -f "$svg" ] && [ -s "$svg" ] && ! head -c 1000 "$svg" | grep -q '<svg'; then
  refuse "--svg: '$svg' exists and is not a picture; choose another name"
fi

make_scratch
input=$scratch/input
# One byte past the solutions' limit is enough for them to refuse.
if [ ! -t 0 ]; then head -c $((64 * 1024 * 1024 + 1)) >"$input"; fi
# An empty file is an input, and a bad one.
if [ ! -s "$input" ] && [ ! -f /dev/stdin ]; then
  folder=$(cases_folder "$problem" "$format")
  input=$folder/$(setting "$problem" sample).in
  [ -f "$input" ] || input=$folder/sample.in
  [ -f "$input" ] || refuse "there is no input, and no ${input#"$root"/} to use in its place"
  echo "no input, so using ${input#"$root"/}" >&2
fi
build_tool "$problem" explain
EXPLAIN_FORMAT=$format "$program" ${svg:+"$svg"} <"$input"
