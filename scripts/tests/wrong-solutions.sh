#!/usr/bin/env bash
# Tests the tests. Each problems/*/tests/wrong/*.sed puts one classic mistake into the textbook
# solution. The case that it names must reject it, and stress.sh must find a small failing input.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

is_small() {
  sed -n '/^input:/,/^expected:/p' <<<"$output" |
    awk '/^    / { lines++; if (length($0) > 4 + 41) long = 1 } END { exit !(lines > 0 && lines <= 8 && !long) }'
}

mkdir -p "$root/target/wrong"
for mistake in "$root"/problems/*/tests/wrong/*.sed; do
  package=${mistake%/tests/wrong/*} name=$(basename "$mistake" .sed)
  attempt=$root/target/wrong/${package##*/}-$name.rs
  sed -f "$mistake" "$package/examples/textbook.rs" >"$attempt"
  case_name=$(sed -n 's/^# caught by: //p' "$mistake")
  call=("${package##*/}" --solution "$attempt")
  case $case_name in */*) call+=(--format "${case_name%/*}") ;; esac

  run "$root/scripts/check.sh" "${call[@]}" --case "$case_name"
  expect "$case_name rejects $name" 1 '  WA '
  [ -f "$package/examples/stress.rs" ] || continue
  run "$root/scripts/stress.sh" "${call[@]}"
  expect "stress.sh finds $name" 1 'WA: '
  assert "stress.sh shrinks $name to at most 8 short lines" is_small
  rm -rf "$(sed -n 's/^kept in: //p' <<<"$output")"
done

# A mistake proves nothing unless the file that it was put into is right.
for textbook in "$root"/problems/*/examples/textbook.rs; do
  problem=$(basename "${textbook%/examples/*}")
  run "$root/scripts/check.sh" "$problem" --solution "$textbook"
  expect "the textbook solution of $problem" 0
done

finish
