# shellcheck shell=bash
# The report on several attempts, such as a class's: a row for each. This file sets TABLE_*.

# The attempt under way, and what its row says of a fault.
TABLE_SOLUTION=''
TABLE_REMARK=''
# What follows the rows, as whole lines: the counts of groups, and the notes.
TABLE_COUNTS=''
TABLE_NOTES=''

report_in_table() {
  local number note
  TABLE_COUNTS=''
  TABLE_NOTES=''
  # The name comes last, since printf cannot pad one that has Chinese in it.
  print_cells score passed '    time     memory' '' verdicts solution
  for ((number = 0; number < ${#PLAN_SOLUTIONS[@]}; number++)); do
    TABLE_SOLUTION=${PLAN_SOLUTIONS[number]}
    TABLE_REMARK=''
    judge_attempt "$number" keep_reason_of_bad keep_fault keep_build_note
    if [ ${#RESULTS_MISTAKES[@]} -gt 0 ]; then
      TABLE_REMARK="fails like: $(joined ', or ' "${RESULTS_MISTAKES[@]}")"
    fi
    print_row
    if has_failed_among_groups; then
      TABLE_COUNTS+="  $(joined ', ' "${TALLY_GROUPS[@]}")  $TABLE_SOLUTION"$'\n'
    fi
    for note in ${RESULTS_NOTES[@]+"${RESULTS_NOTES[@]}"}; do
      keep_note "$note"
    done
    [ "$TALLY_SKIPPED" -eq 0 ] || keep_note '--fail-fast left the cases after a failure untried'
  done
  [ -z "$TABLE_COUNTS" ] || printf 'groups:\n%s' "$TABLE_COUNTS"
  printf '%s' "$TABLE_NOTES"
  [ "$TALLY_ALL_FAILED" -eq 0 ] || print_note 'check a file alone to see its failures'
}

# keep_reason_of_bad VERDICT MS KIB NAME REASON DETAIL
keep_reason_of_bad() {
  [ "$1" != BAD ] || TABLE_REMARK=${TABLE_REMARK:-$5}
}

# keep_fault VERDICT REASON DETAIL
keep_fault() {
  [ "$1" = CE ] || TABLE_REMARK=$2
}

# keep_build_note TEXT
keep_build_note() {
  keep_note "$TABLE_SOLUTION: $1"
}

# keep_note TEXT: unless an earlier attempt has had the same.
keep_note() {
  [[ $TABLE_NOTES == *"note: $1"$'\n'* ]] || TABLE_NOTES+="note: $1"$'\n'
}

print_row() {
  local asked=$((TALLY_PASSED + TALLY_FAILED + TALLY_SKIPPED)) passed=- summary=${TALLY_FAILURES% } colour=$COMMON_RED
  if [ "$asked" -gt 0 ]; then
    passed=$TALLY_PASSED/$asked
    summary=$(count_each_failure)
  fi
  if [ -z "$summary" ]; then
    summary=AC
    colour=$COMMON_GREEN
  fi
  set_usage "$TALLY_MOST_MS" "$TALLY_MOST_KIB"
  print_cells "${RESULTS_SCORE:--}" "$passed" "$REPORT_USAGE" "$colour" "$summary" \
    "$TABLE_SOLUTION${TABLE_REMARK:+  ($TABLE_REMARK)}"
}

# print_cells SCORE PASSED USAGE COLOUR VERDICTS SOLUTION
print_cells() {
  [ -z "$PLAN_HAS_SCORES" ] || printf '  %6s' "$1"
  printf '  %7s %s  %s%-12s%s %s\n' "$2" "$3" "$4" "$5" "${4:+$COMMON_PLAIN}" "$6"
}

# Prints such as `2 WA, 1 TLE`.
count_each_failure() {
  local verdict failure count counts=()
  for verdict in WA TLE MLE RE BAD; do
    count=0
    for failure in $TALLY_FAILURES; do
      [ "$failure" != "$verdict" ] || count=$((count + 1))
    done
    [ "$count" -eq 0 ] || counts+=("$count $verdict")
  done
  joined ', ' ${counts[@]+"${counts[@]}"}
}
