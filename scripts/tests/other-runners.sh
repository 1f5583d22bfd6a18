#!/usr/bin/env bash
# Usage: scripts/tests/other-runners.sh [SEEDS]
#
# Runs our cases through cargo-compete and online-judge-tools: each must pass every submission,
# and reject a wrong one. Then it makes SEEDS small Kattis packages, 3 by default, on which our
# scores must be those of problemtools.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

# Neither tool knows our settings or checkers, so they are run only where one answer is right.
problems=()
for problem in $(all_problems); do
  package=$root/problems/$problem
  inputs=("$root/testcases/$problem"/*.in)
  [ -f "${inputs[0]}" ] || continue
  ! grep -q -E '^(tolerance|ignore-case|files) *=' "$package/Cargo.toml" || continue
  ! grep -q -s Float "$root/testcases/$problem.yml" || continue
  default_format=$(sed -n 's/^\(pub \)\{0,1\}const FORMAT: &str = "\(.*\)";/\2/p' "$package/src/main.rs")
  judging=$(find "$package" -name "*checker-${default_format:-default}.*" -o -name 'interactor*')
  [ -n "$judging" ] || problems+=("$problem")
done

count_cases() {
  local inputs=("$root/testcases/$1"/*.in)
  echo "${#inputs[@]}"
}

if command -v cargo-compete >/dev/null; then
  make_empty_workspace
  cp -R "$root/problems" "$root/testcases" "$copy"
  cd "$copy" || exit 1
  for problem in "${problems[@]}"; do
    count=$(count_cases "$problem")
    run cargo compete test -p "$problem" "$problem"
    expect "cargo-compete passes $problem" 0 "$count/$count"
    # A wrong solution must read its input, or cargo-compete stops at a broken pipe.
    echo 'fn main() { println!("wrong {}", std::io::stdin().lines().count()) }' >"problems/$problem/src/main.rs"
    run cargo compete test -p "$problem" "$problem"
    expect "cargo-compete rejects a wrong $problem" 1 'Wrong Answer'
  done
else
  skip cargo-compete
fi

if have oj 'oj (online-judge-tools)'; then
  # oj looks for updates unless its cache says that it just did, and a test should stay offline.
  cache=$scratch/home/Library/Caches
  offline_oj=(env PYTHONUSERBASE="$(python3 -m site --user-base)" HOME="$scratch/home" XDG_CACHE_HOME="$cache" oj)
  mkdir -p "$cache/online-judge-tools"
  entry="{\"time\": $(date +%s), \"version\": \"0.0.0\"}"
  echo "{\"online-judge-tools\": $entry, \"online-judge-api-client\": $entry}" >"$cache/online-judge-tools/pypi.json"
  cd "$root" || exit 1
  for problem in "${problems[@]}"; do
    must_build attempt "$root/problems/$problem/src/main.rs" 2>/dev/null
    program=$BUILD_PROGRAM
    run "${offline_oj[@]}" test -d "testcases/$problem" -c "${program#"$root"/}"
    expect "oj passes $problem" 0 "$(count_cases "$problem") cases"
    run "${offline_oj[@]}" test -d "testcases/$problem" -c 'echo wrong'
    expect "oj rejects a wrong $problem" 1 WA
  done
fi

# problemtools links its programs statically, which a Mac cannot.
if [ "$(uname)" = Linux ] && have verifyproblem 'verifyproblem (problemtools)'; then
  must_build tool "$root/scripts/tests/problemtools.rs" 2>/dev/null
  for ((seed = 1; seed <= ${1:-3}; seed++)); do
    run "$BUILD_PROGRAM" "$root/scripts/check.sh" "$scratch/seed$seed" "$seed"
    expect "problemtools gives the same scores for the seed $seed" 0
  done
fi

finish
