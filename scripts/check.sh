#!/usr/bin/env bash
# Usage: scripts/check.sh [PROBLEM...] [OPTION...]
#
# Judges solutions against test cases. PROBLEM is a name or a unique part of one; default: all.
#
#   --solution FILE   judge FILE (.rs, .cpp, .c, .py, or an executable) in place of ours
#   --cases DIR       use the NAME.in and NAME.out files in DIR
#   --case NAME       run only this case; FORMAT/NAME for one of another format
#   --format F        use only this format's cases; with --solution or --cases, the default
#                     format is assumed
#   --time-factor X   multiply the time limit by X
#   --verbose         list each case even when checking several problems
#
# Exits 0 if all passed, 1 if any failed, and 2 for a wrong call. See docs/checking.md.

# shellcheck source=lib/common.sh
. "$(dirname "$0")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$root/scripts/lib/build.sh"
# shellcheck source=lib/run.sh
. "$root/scripts/lib/run.sh"
# shellcheck source=lib/verdict.sh
. "$root/scripts/lib/verdict.sh"

problems=() solution='' cases='' only_case='' only_format='' time_factor='' verbose=0
passed=0 failed=0

parse_arguments() {
  while [ $# -gt 0 ]; do
    case $1 in
      -h | --help) show_help ;;
      --solution) need_value "$@" && solution=$2 && shift ;;
      --cases) need_value "$@" && cases=$2 && shift ;;
      --case) need_value "$@" && only_case=${2%.in} && shift ;;
      --format) need_value "$@" && only_format=$2 && shift ;;
      --time-factor) need_value "$@" && time_factor=$2 && shift ;;
      --verbose) verbose=1 ;;
      -*) refuse "unknown option '$1'; see --help" ;;
      *) find_problem "$1" && problems+=("$problem") ;;
    esac
    shift
  done
  case $only_case in */*) only_format=${only_case%/*} only_case=${only_case##*/} ;; esac
  if [ -n "$solution$cases$only_case" ] && [ ${#problems[@]} -ne 1 ]; then
    refuse "--solution, --cases and --case need exactly one of: $(all_problems | xargs)"
  fi
  [ -z "$solution" ] || check_solution_file "$solution"
  [ -z "$cases" ] || [ -d "$cases" ] || refuse "--cases: '$cases' is not a folder"
  if [ ${#problems[@]} -eq 0 ]; then
    for problem in $(all_problems); do
      if [ -z "$only_format" ] || has_format "$problem" "$only_format"; then problems+=("$problem"); fi
    done
    [ ${#problems[@]} -gt 0 ] || refuse "found no problem${only_format:+ with the format $only_format}"
  fi
  for problem in "${problems[@]}"; do
    format=$only_format
    settle_format
    load_limits "$problem" "$time_factor"
  done
  [ ${#problems[@]} -gt 1 ] || verbose=1
}

# A passing line on the terminal; the next call replaces it.
progress() {
  if [ -t 2 ]; then printf '\r\033[K%s' "$1" >&2; fi
}

# usage CPU_MS PEAK_KIB: both figures, with a dash for one that is not known.
usage() {
  local mib=-
  [ -z "$2" ] || mib=$(($2 / 1024)).$(($2 % 1024 * 10 / 1024))
  printf '%5s ms %6s MiB' "${1:--}" "$mib"
}

count_failure() {
  failed=$((failed + 1))
  printf '  %s%-3s%s %s\n' "$red" "$1" "$plain" "$2"
}

# show_rerun [CASE]
show_rerun() {
  printf '      rerun: %s\n' "$(same_call ${cases:+--cases "$cases"} ${1:+--case "$1"})"
}

# judge_case INPUT COMMAND...
judge_case() {
  local input=$1 expected=${1%.in}.out name=${1##*/}
  name=${name%.in}
  if [ "$input" = "${input%.in}" ]; then
    count_failure BAD "$name must end in a lower-case .in"
    return
  elif [ ! -f "$input" ] || [ ! -r "$input" ]; then
    count_failure BAD "$name.in is not a readable file"
    return
  elif [ ! -f "$expected" ] || [ ! -r "$expected" ]; then
    count_failure BAD "$name.in has no $name.out beside it"
    return
  elif is_utf16 "$input" || is_utf16 "$expected"; then
    count_failure BAD "$name.in or $name.out is UTF-16; save it as UTF-8"
    return
  fi
  progress "  running $name"
  run_limited "$@"
  decide "$input" "$expected"
  progress ''
  if [ "$verdict" != AC ]; then
    count_failure "$verdict" "$(usage "$cpu_ms" "$peak_kib")  $name"
    show_failure "$input" "$expected"
    show_rerun "$name"
    return
  fi
  passed=$((passed + 1))
  [ "${cpu_ms:-0}" -le "${most_ms:--1}" ] || most_ms=$cpu_ms
  [ "${peak_kib:-0}" -le "${most_kib:-0}" ] || most_kib=$peak_kib
  if [ "$verbose" = 1 ]; then
    printf '  %sAC%s  %s  %s\n' "$green" "$plain" "$(usage "$cpu_ms" "$peak_kib")" "$name"
  fi
}

# Judges $problem in $format.
judge_format() {
  local argument folder input inputs=() command passed_before=$passed most_ms='' most_kib=''
  argument=$(format_argument "$problem" "$format")
  folder=$(absolute "${cases:-$(cases_folder "$problem" "$format")}")
  printf '%s%s  (limits: %s ms, %s MiB)\n' "$problem" "${argument:+, format $argument}" "$time_limit_ms" "$memory_limit_mib"

  for input in "$folder"/*.[iI][nN] "$folder"/.*.[iI][nN]; do
    # macOS leaves a ._ twin beside each file on some disks.
    case ${input##*/} in ._*) continue ;; esac
    [ -e "$input" ] || [ -L "$input" ] || continue
    if [ -z "$only_case" ] || [ "${input##*/}" = "$only_case.in" ]; then inputs+=("$input"); fi
  done
  for input in "$folder"/*/*.in; do
    if [ -n "$cases" ] && [ -e "$input" ]; then echo "note: the cases in subfolders of $cases are not run" && break; fi
  done
  if [ ${#inputs[@]} -eq 0 ]; then
    [ -z "$only_case" ] || refuse "--case: ${folder#"$root"/} has no $only_case.in"
    count_failure BAD "no cases: ${folder#"$root"/} has no .in files"
    return
  fi

  build_checker "$problem" "$format"
  if ! build_alone "$(absolute "${solution:-$root/problems/$problem/src/main.rs}")"; then
    count_failure CE "${solution:-problems/$problem/src/main.rs} does not compile alone"
    excerpt 40 <"$scratch/build.log"
    show_rerun
    return
  fi
  command=("$program")
  if [ -z "$solution" ] && [ -n "$argument" ]; then command+=("$argument"); fi

  for input in "${inputs[@]}"; do judge_case "$input" "${command[@]}"; done
  if [ "$verbose" = 0 ] && [ "$passed" -gt "$passed_before" ]; then
    printf '  %sAC%s  %s  at most, over %d cases\n' "$green" "$plain" "$(usage "$most_ms" "$most_kib")" $((passed - passed_before))
  fi
}

parse_arguments "$@"
make_scratch
trap 'stop_running; rm -rf "$scratch"' EXIT
find_meter

for problem in "${problems[@]}"; do
  load_limits "$problem" "$time_factor"
  if [ -n "$only_format$solution$cases$only_case" ]; then
    format=$only_format
    settle_format
    judge_format
  else
    while IFS= read -r -u 3 format; do judge_format 3<&-; done 3<<<"$(formats "$problem")"
  fi
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
