# shellcheck shell=bash
# What every command needs: the workspace's root, errors, and the facts about a problem.
# Everything under scripts/ keeps to bash 3.2, which macOS ships.

set -u
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# shellcheck disable=SC2034 # The commands use the colours.
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
  green=$'\033[32m' red=$'\033[1;31m' plain=$'\033[0m'
else
  green='' red='' plain=''
fi

# Ends the command because it was called wrongly.
refuse() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

# Ends the command because a check failed.
fail() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}

# Prints the comment at the top of the running script, and exits.
show_help() {
  sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
  exit 0
}

# need_value "$@": refuses an option that has nothing after it.
need_value() {
  case ${2:-} in '' | --*) refuse "$1 needs a value; see --help" ;; esac
}

# Makes $scratch, a folder that is removed when the command ends.
make_scratch() {
  mkdir -p "$root/target" || exit 1
  scratch=$(mktemp -d "$root/target/scratch.XXXXXX") || exit 1
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 141' PIPE
  trap 'exit 143' TERM
}

absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

# same_call [ARGUMENT...]: prints, quoted for a shell, a call of the running script on the same
# $problem, $format, $solution and $time_factor, with the arguments added.
same_call() {
  local line call=("$0" "$problem")
  [ -z "$(format_argument "$problem" "$format")" ] || call+=(--format "$format")
  [ -z "${solution:-}" ] || call+=(--solution "$solution")
  [ -z "${time_factor:-}" ] || call+=(--time-factor "$time_factor")
  line=$(printf '%q ' "${call[@]}" "$@")
  printf '%s\n' "${line% }"
}

all_problems() {
  local manifest
  for manifest in "$root"/problems/*/Cargo.toml; do
    manifest=${manifest%/Cargo.toml}
    if [ -d "$manifest" ]; then printf '%s\n' "${manifest##*/}"; fi
  done
}

# refuse_argument ARGUMENT MESSAGE: a file's name gets a hint in place of the message.
refuse_argument() {
  [ ! -f "$1" ] || refuse "'$1' is a file, not a problem: an attempt goes after --solution, and an input after <"
  refuse "$2"
}

# Sets $problem from a name, or from a part of exactly one name.
find_problem() {
  local name matches='' count=0
  for name in $(all_problems); do
    case $name in
      "$1") problem=$name && return ;;
      *"$1"*) problem=$name matches="$matches $name" count=$((count + 1)) ;;
    esac
  done
  [ "$count" -gt 0 ] || refuse_argument "$1" "no problem matches '$1'; there are: $(all_problems | xargs)"
  [ "$count" -eq 1 ] || refuse "'$1' matches several problems:$matches"
}

# take_problem ARGUMENT: for a command that works on one problem.
take_problem() {
  case $1 in -*) refuse "unknown option '$1'; see --help" ;; esac
  [ -z "$problem" ] || refuse_argument "$1" "'$1' is one argument too many; see --help"
  find_problem "$1"
}

need_problem() {
  [ -n "$problem" ] || refuse "name a problem: $(all_problems | xargs)"
}

# setting PROBLEM KEY: a value from [package.metadata.judge] in the problem's manifest.
setting() {
  awk -v key="$2" '
    /^[ \t]*\[/ { inside = ($0 ~ /^[ \t]*\[package\.metadata\.judge\]/) }
    inside && match($0, "^[ \t]*" key "[ \t]*=[ \t]*") {
      value = substr($0, RLENGTH + 1)
      if (sub(/^"/, "", value)) sub(/".*/, "", value); else gsub(/[ \t\r#].*|_/, "", value)
      print value
    }' "$root/problems/$1/Cargo.toml"
}

# load_limits PROBLEM [TIME_FACTOR]: sets $time_limit_ms and $memory_limit_mib.
load_limits() {
  local factor=${2:-1} number='^[1-9][0-9]{0,6}$' decimal='^([0-9]{1,4}\.?|[0-9]{0,4}\.[0-9]+)$'
  time_limit_ms=$(setting "$1" time-limit-ms)
  memory_limit_mib=$(setting "$1" memory-limit-mib)
  [[ $time_limit_ms =~ $number && $memory_limit_mib =~ $number ]] ||
    refuse "problems/$1/Cargo.toml needs whole numbers for time-limit-ms and memory-limit-mib under [package.metadata.judge]"
  [[ $factor =~ $decimal && $factor == *[1-9]* ]] ||
    refuse "--time-factor takes a number above 0 and below 10000, such as 2.5, not '$factor'"
  time_limit_ms=$(LC_ALL=C awk "BEGIN { ms = $time_limit_ms * $factor; printf \"%.0f\", ms < 1 ? 1 : ms }")
}

# The format that src/main.rs reads when it gets no argument.
default_format() {
  local name
  name=$(sed -n 's/^\(pub \)\{0,1\}const FORMAT: &str = "\(.*\)";.*/\2/p' "$root/problems/$1/src/main.rs" 2>/dev/null)
  printf '%s\n' "${name:-default}"
}

# The default format, then one for each subfolder of the problem's test cases.
formats() {
  local folder
  default_format "$1"
  for folder in "$root/testcases/$1"/*/; do
    folder=${folder%/}
    if [ -d "$folder" ]; then printf '%s\n' "${folder##*/}"; fi
  done
}

has_format() {
  case $'\n'$(formats "$1")$'\n' in *$'\n'"$2"$'\n'*) return 0 ;; esac
  return 1
}

# Checks $format against $problem, or sets it to the default.
settle_format() {
  [ -n "$format" ] || format=$(default_format "$problem")
  has_format "$problem" "$format" ||
    refuse "$problem has no format '$format'; it has: $(formats "$problem" | xargs)"
}

# format_argument PROBLEM FORMAT: what our own programs need on the command line, if anything.
format_argument() {
  if [ "$2" != "$(default_format "$1")" ]; then printf '%s\n' "$2"; fi
}

# cases_folder PROBLEM FORMAT
cases_folder() {
  local subfolder
  subfolder=$(format_argument "$1" "$2")
  printf '%s\n' "$root/testcases/$1${subfolder:+/$subfolder}"
}
