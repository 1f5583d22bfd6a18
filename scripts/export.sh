#!/usr/bin/env bash
# Usage: scripts/export.sh PROBLEM [--format F] [> FILE]
#
# Prints the file to submit, after building it alone and running that format's cases.
# Standard error says which judges take it.
#
# Exits 0, or 1 with no source if the check fails, or 2 for a wrong call. See docs/submitting.md.

# shellcheck source=lib/common.sh
. "$(dirname "$0")/lib/common.sh" || exit 2

problem='' format=''
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) show_help ;;
    --format) need_value "$@" && format=$2 && shift ;;
    *) take_problem "$1" ;;
  esac
  shift
done
need_problem
settle_format

source=$root/problems/$problem/src/main.rs
argument=$(format_argument "$problem" "$format")
exported=$root/target/export/$problem${argument:+-$argument}.rs
make_scratch
if [ -z "$argument" ]; then
  cp "$source" "$scratch/main.rs" || exit 1
else
  sed 's/^\(\(pub \)\{0,1\}const FORMAT: &str = \)".*";/\1"'"$format"'";/' "$source" >"$scratch/main.rs" || exit 1
  grep -q "const FORMAT: &str = \"$format\";" "$scratch/main.rs" ||
    fail "problems/$problem/src/main.rs needs a line like: const FORMAT: &str = \"default\";"
fi
mkdir -p "${exported%/*}" && mv "$scratch/main.rs" "$exported" || exit 1

if ! "$(dirname "$0")/check.sh" "$problem" --format "$format" --solution "$exported" >"$scratch/report"; then
  cat "$scratch/report" >&2
  fail 'the check failed, so nothing is exported'
fi
judges=$(setting "$problem" "judges${argument:+-$argument}")
{
  tail -n 1 "$scratch/report"
  echo "judges: ${judges:-none is named in problems/$problem/Cargo.toml}"
} >&2
cat "$exported"
