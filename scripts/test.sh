#!/usr/bin/env bash
# Usage: scripts/test.sh
#
# Runs everything that CI checks. A missing optional tool is reported as skipped; with CI set, it
# is a failure, apart from cargo-compete. Each script in scripts/tests/ also runs alone.
#
# Exits 0 if all passed, 1 if not, and 2 for a wrong call. See docs/development.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/judge.sh
. "$COMMON_ROOT/scripts/lib/judge.sh"

# The slowest come first, so that the workers end together.
TEST_STEPS=(wrong-solutions cargo compilers lint judges building releases new-problem checkers attempts machine)
TEST_STEPS+=(docs stress runner generators packages interactive listen week naming clang other-runners java run reports check names data)
# The shell itself reads, prints and quotes users' names in these, so they also run in a UTF-8 locale.
TEST_STEPS+=(data:utf-8 reports:utf-8)
# Some steps wait for a sleeping program, so two workers would leave two processors partly idle.
TEST_WORKERS=3

main() {
  local groups=()
  help_if_asked "$@"
  [ $# -eq 0 ] || refuse 'test.sh takes no arguments'
  cd "$COMMON_ROOT" || exit 1
  make_scratch
  # Once, for all of the steps.
  need_judge

  # A background job ignores Ctrl-C, so each worker gets a process group that can be told to stop.
  set -m
  while [ ${#groups[@]} -lt "$TEST_WORKERS" ]; do
    work &
    groups+=("-$!")
  done
  set +m
  # shellcheck disable=SC2064 # The groups are known now.
  trap "kill -TERM -- ${groups[*]} 2>/dev/null; clean_up" EXIT
  wait
  print_counts
}

# Takes each step that no other worker has claimed, and prints its output in one piece.
work() {
  local step folder began report
  for step in "${TEST_STEPS[@]}"; do
    folder=$COMMON_SCRATCH/$step
    mkdir "$folder" 2>/dev/null || continue
    echo "running $step"
    began=$SECONDS
    if run_step "$step" >"$folder/log" 2>&1 </dev/null; then
      : >"$folder/passed"
      report="${COMMON_GREEN}ok$COMMON_PLAIN $step ($((SECONDS - began)) s)"$'\n'
      report+=$(grep -a -E '^skipped|^note|^not started|^[1-9][0-9]* passed|^test result.* [1-9][0-9]* passed' "$folder/log" | sed 's/^/    /')
    else
      report="${COMMON_RED}FAILED$COMMON_PLAIN $step"$'\n'
      report+=$(sed 's/^/    /' "$folder/log")
    fi
    printf '%s\n' "$report"
  done
}

# run_step STEP
run_step() {
  case $1 in
    cargo) test_with_cargo ;;
    check) scripts/check.sh && check_hard_cases ;;
    *:utf-8) env LC_ALL="$(utf8_locale)" "scripts/tests/${1%:*}.sh" ;;
    *) "scripts/tests/$1.sh" ;;
  esac
}

test_with_cargo() {
  local name others=()
  for name in $("$JUDGE_PROGRAM" not-started "$COMMON_ROOT"); do
    others+=(--exclude "$name")
  done
  cargo test --offline --quiet --workspace --tests ${others[@]+"${others[@]}"}
}

# Older Macs have no C.UTF-8, and a small Linux has nothing else.
utf8_locale() {
  if [ "$(uname)" = Darwin ]; then
    echo en_US.UTF-8
  else
    echo C.UTF-8
  fi
}

# Their speed is the benchmark's business, so the limit is wide.
check_hard_cases() {
  local folder
  for folder in problems/*/hard-cases; do
    [ -d "$folder" ] || continue
    scripts/check.sh "${folder%/*}" --cases "$folder" --time-factor 30 || return 1
  done
}

print_counts() {
  local step passed=0 skipped
  for step in "${TEST_STEPS[@]}"; do
    [ ! -e "$COMMON_SCRATCH/$step/passed" ] || passed=$((passed + 1))
  done
  skipped=$(cat "$COMMON_SCRATCH"/*/log | grep -a -c '^skipped')
  echo "$passed passed, $((${#TEST_STEPS[@]} - passed)) failed, $skipped skipped"
  [ "$passed" -eq "${#TEST_STEPS[@]}" ]
}

main "$@"
