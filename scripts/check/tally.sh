# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# Counts what has happened to the cases. This file sets TALLY_*.

# Over the whole command, for its last lines.
TALLY_ALL_PASSED=0
TALLY_ALL_FAILED=0
TALLY_FAILED_PROBLEMS='' # with a comma and a space before each

# The rest are for one attempt on one target's cases.
start_tally() {
  TALLY_PASSED=0
  TALLY_FAILED=0
  TALLY_LEFT_OUT=0
  TALLY_SKIPPED=0
  TALLY_FAILURES=''        # the verdicts other than AC, with a space after each
  TALLY_MOST_MS=-          # over the cases that were run
  TALLY_MOST_KIB=-
  TALLY_MOST_PASSING_MS=-  # over those that have passed
  TALLY_MOST_PASSING_KIB=-
  TALLY_GROUPS=()          # such as `subtask1: 2 of 3`
  TALLY_HAS_GROUPS=''
  TALLY_GROUP=''           # the group under way, and its counts
  TALLY_GROUP_PASSED=0
  TALLY_GROUP_TOTAL=0
}

# count_case VERDICT GROUP MS KIB: a group's cases come together.
count_case() {
  local verdict=$1 group=$2 ms=$3 kib=$4
  if [ "$group" != "$TALLY_GROUP" ]; then
    end_group
    TALLY_GROUP=$group
    TALLY_HAS_GROUPS=1
  fi
  TALLY_GROUP_TOTAL=$((TALLY_GROUP_TOTAL + 1))
  is_within "$ms" "$TALLY_MOST_MS" || TALLY_MOST_MS=$ms
  is_within "$kib" "$TALLY_MOST_KIB" || TALLY_MOST_KIB=$kib
  if [ "$verdict" != AC ]; then
    TALLY_FAILED=$((TALLY_FAILED + 1))
    count_failure "$verdict"
    return
  fi
  TALLY_PASSED=$((TALLY_PASSED + 1))
  TALLY_GROUP_PASSED=$((TALLY_GROUP_PASSED + 1))
  TALLY_ALL_PASSED=$((TALLY_ALL_PASSED + 1))
  is_within "$ms" "$TALLY_MOST_PASSING_MS" || TALLY_MOST_PASSING_MS=$ms
  is_within "$kib" "$TALLY_MOST_PASSING_KIB" || TALLY_MOST_PASSING_KIB=$kib
}

# is_within FIGURE MOST: either may be a dash, for none.
is_within() {
  [[ $1 == - || ($2 != - && $1 -le $2) ]]
}

# count_failure VERDICT: also for a failure that is no one case's, such as CE.
count_failure() {
  TALLY_ALL_FAILED=$((TALLY_ALL_FAILED + 1))
  TALLY_FAILURES+="$1 "
}

# count_failed_problem NAME: a problem's formats come together.
count_failed_problem() {
  [[ $TALLY_FAILED_PROBLEMS == *", $1" ]] || TALLY_FAILED_PROBLEMS+=", $1"
}

end_group() {
  [ "$TALLY_GROUP_TOTAL" -gt 0 ] || return 0
  TALLY_GROUPS+=("${TALLY_GROUP:-outside any group}: $TALLY_GROUP_PASSED of $TALLY_GROUP_TOTAL")
  TALLY_GROUP_PASSED=0
  TALLY_GROUP_TOTAL=0
}

# The counts of groups tell something only when a case has failed.
has_failed_among_groups() {
  [ -n "$TALLY_HAS_GROUPS" ] && [ "$TALLY_FAILED" -gt 0 ]
}
