# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# Has the judge run an attempt, and reads what it sends back. This file sets RESULTS_*.

# judge_attempt NUMBER ON_CASE ON_FAULT ON_BUILD_NOTE: fills the tally, and calls these functions:
#
#   ON_CASE VERDICT MS KIB NAME REASON DETAIL   MS and KIB are dashes if it could not be run
#   ON_FAULT VERDICT REASON DETAIL              for a failure that is no one case's, such as CE
#   ON_BUILD_NOTE TEXT
judge_attempt() {
  local on_case=$2 on_fault=$3 on_build_note=$4
  local key='' value verdict='' ms=- kib=- group='' reason='' detail='' has_fault=''
  RESULTS_NOTES=()
  RESULTS_MISTAKES=()
  RESULTS_SCORE=''
  RESULTS_SCORE_LINES=''
  RESULTS_ADVICE=''
  start_tally
  choose_attempt "$1"
  open_tool "$JUDGE_PROGRAM" cases "${PLAN_CALL[@]}"
  while read_field <&4; do
    case $key in
      # These describe the `case` or the `fault` that follows them.
      verdict) verdict=$value ;;
      ms) ms=$value ;;
      kib) kib=$value ;;
      group) group=$value ;;
      reason) reason=$value ;;
      detail) detail=$value ;;
      case)
        count_case "$verdict" "$group" "$ms" "$kib"
        "$on_case" "$verdict" "$ms" "$kib" "$value" "$reason" "$detail"
        ms=-
        kib=-
        ;;
      fault)
        has_fault=1
        count_failure "$verdict"
        "$on_fault" "$verdict" "$value" "$detail"
        ;;
      # A case that the judge never asks, and one that --fail-fast has left untried.
      left-out) TALLY_LEFT_OUT=$((TALLY_LEFT_OUT + 1)) ;;
      skipped) TALLY_SKIPPED=$((TALLY_SKIPPED + 1)) ;;

      build-note) "$on_build_note" "$value" ;;
      note) RESULTS_NOTES+=("$value") ;;
      # For a table's row.
      score) RESULTS_SCORE=$value ;;
      mistake) RESULTS_MISTAKES+=("$value") ;;
      # Whole lines.
      score-lines) RESULTS_SCORE_LINES=$value ;;
      advice) RESULTS_ADVICE=$value ;;

      # The command must end, with this code. The judge has said why.
      exit) exit "$value" ;;
      end) break ;;
    esac
  done
  close_tool
  end_group
  if [ "$key" != end ]; then
    count_failure BAD
    "$on_fault" BAD 'the judging stopped early, for the reason above' ''
  elif [ -z "$has_fault" ]; then
    check_the_count "$on_fault"
  fi
}

# check_the_count ON_FAULT: every case that was found must be accounted for, exactly once.
check_the_count() {
  local accounted=$((TALLY_PASSED + TALLY_FAILED + TALLY_LEFT_OUT + TALLY_SKIPPED))
  [ "$accounted" -ne "$PLAN_CASE_COUNT" ] || return 0
  count_failure BAD
  "$1" BAD "$PLAN_CASE_COUNT cases were found, but $accounted came back from the judge" ''
}
