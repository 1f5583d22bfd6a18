# shellcheck shell=bash
# The report on one attempt, and the parts that table.sh shares. This file sets REPORT_*.

# Failures are shown in full until there are this many, or they would pass this many lines.
REPORT_MOST_IN_FULL=3
REPORT_MOST_LINES=40

REPORT_SHOWN_IN_FULL=0
REPORT_LINES_SHOWN=0
# How passing cases are shown: a line for `each`, one `live` line, or one line `at-the-end`.
REPORT_PASSES=''
REPORT_USAGE=''

# report_in_full VERBOSE
report_in_full() {
  local verbose=$1
  REPORT_SHOWN_IN_FULL=0
  REPORT_LINES_SHOWN=0
  if [ -n "$verbose" ] || [[ -n $PLAN_IS_ALONE && (-z $COMMON_ERASE || $PLAN_CASE_COUNT -eq 1) ]]; then
    REPORT_PASSES=each
  elif [ -n "$COMMON_ERASE" ]; then
    REPORT_PASSES=live
  else
    REPORT_PASSES=at-the-end
  fi

  judge_attempt 0 show_case show_fault print_note
  if [ "$REPORT_PASSES" != each ] && [ "$TALLY_PASSED" -gt 0 ]; then
    show_passes
    echo
  fi
  if has_failed_among_groups && [ -z "$RESULTS_SCORE" ]; then
    echo 'groups:'
    printf '  %s passed\n' "${TALLY_GROUPS[@]}"
  fi
  print_note ${RESULTS_NOTES[@]+"${RESULTS_NOTES[@]}"}
  [ "$TALLY_SKIPPED" -eq 0 ] || print_note '--fail-fast left the later cases untried'
  if [ "$REPORT_SHOWN_IN_FULL" -gt 0 ] && [ "$TALLY_FAILED" -gt "$REPORT_SHOWN_IN_FULL" ]; then
    print_note '--case NAME shows a failure in full'
  fi
  printf '%s' "$RESULTS_ADVICE"
  printf '%s' "$RESULTS_SCORE_LINES"
}

# print_note TEXT...
print_note() {
  [ $# -eq 0 ] || printf 'note: %s\n' "$@"
}

# set_usage MS KIB: sets $REPORT_USAGE. It prints nothing, to spare each case a subshell.
set_usage() {
  local ms=$1 kib=$2 mib=-
  [ "$kib" = - ] || mib=$((kib / 1024)).$((kib % 1024 * 10 / 1024))
  printf -v REPORT_USAGE '%5s ms %6s MiB' "$ms" "$mib"
}

# start_line VERDICT TEXT: it takes the place of the live line, and does not end its own.
start_line() {
  local verdict=$1 text=$2 colour=$COMMON_RED erase=''
  [ "$verdict" != AC ] || colour=$COMMON_GREEN
  [ "$REPORT_PASSES" != live ] || erase=$COMMON_ERASE
  printf '%s  %s%-3s%s %s' "$erase" "$colour" "$verdict" "$COMMON_PLAIN" "$text"
}

show_passes() {
  local cases=cases
  [ "$TALLY_PASSED" -ne 1 ] || cases='case'
  set_usage "$TALLY_MOST_PASSING_MS" "$TALLY_MOST_PASSING_KIB"
  start_line AC "$REPORT_USAGE  at most, over $TALLY_PASSED $cases"
}

# show_case VERDICT MS KIB NAME REASON DETAIL
show_case() {
  local verdict=$1 ms=$2 kib=$3 name=$4 reason=$5 detail=$6
  if [ "$verdict" = AC ] && [ "$REPORT_PASSES" != each ]; then
    [ "$REPORT_PASSES" != live ] || show_passes
    return
  fi
  set_usage "$ms" "$kib"
  if [ "$verdict" = AC ]; then
    start_line AC "$REPORT_USAGE  $name"$'\n'"$detail"
  elif [ "$ms" = - ]; then
    [[ $name != */* ]] || reason="${name%/*}: $reason"
    show_fault "$verdict" "$reason" ''
  elif take_room_for "$detail"; then
    start_line "$verdict" "$REPORT_USAGE  $name"$'\n'"      $reason"$'\n'"$detail"
  else
    start_line "$verdict" "$REPORT_USAGE  $name  ($reason)"$'\n'
  fi
}

# show_fault VERDICT REASON DETAIL
show_fault() {
  start_line "$1" "$2"$'\n'"$3"
}

# take_room_for DETAIL: succeeds if one more failure can be shown in full. The first always can.
take_room_for() {
  local lines
  [ "$REPORT_SHOWN_IN_FULL" -lt "$REPORT_MOST_IN_FULL" ] || return 1
  lines=$(wc -l <<<"$1")
  REPORT_LINES_SHOWN=$((REPORT_LINES_SHOWN + lines + 1))
  if [ "$REPORT_SHOWN_IN_FULL" -gt 0 ] && [ "$REPORT_LINES_SHOWN" -gt "$REPORT_MOST_LINES" ]; then
    return 1
  fi
  REPORT_SHOWN_IN_FULL=$((REPORT_SHOWN_IN_FULL + 1))
}
