#!/usr/bin/env bash
# Tests that check.sh names a classic mistake, on a problem with a page of the user's own.

# shellcheck disable=SC2016 # The fixtures and the page are text.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
mistakes=$copy/scripts/mistakes.sh
page=$copy/problems/echo/mistakes.md
for number in -3 -2 -1 0 1 2 3 4 5 6; do
  add_case "$cases/is$number" "$number\n" "$number\n"
done
cat >"$examples/textbook.rs" <<'END'
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let number: i64 = line.parse().unwrap();
    println!("{number}");
}
END
cat >"$page" <<'END'
# Mistakes

## Sign lost

The minus is dropped. That is easy to do.

```diff
-    println!("{}", number.abs());
+    println!("{number}");
```

- Verdict: WA
- Caught by: [is-1](../../testcases/echo/is-1.in)
END

run "$mistakes" echo --check
expect 'fingerprints that are missing' 1 'scripts/mistakes.sh'
run "$mistakes" echo
expect 'one command writes them' 0 problems/echo/fingerprints.tsv
run "$mistakes" echo --check
expect 'and then they hold' 0

unsigned='tr -d -'
judge "$unsigned"
expect 'a mistake is named' 1 'the same cases as the classic mistake "Sign lost"' 'The minus is dropped.' 'problems/echo/mistakes.md#sign-lost'
expect_not 'in one sentence' 'easy to do'
expect_not 'and no wrong program is built' building
judge "$unsigned" --case 'is-*'
expect_not 'not with --case' classic
judge "$unsigned" --fail-fast
expect_not 'nor with --fail-fast' classic
judge "$unsigned" --cases "$cases"
expect_not 'nor with --cases' classic
judge 'tr 56 7'
expect_not 'nor for other failures' classic
judge 'echo none'
expect_not 'nor for a program that fails everything' classic

for number in 11 12 13 14; do
  add_case "$cases/mine$number" "-$number\n" "-$number\n"
done
fixture ann "$unsigned"
fixture bob cat
run "$check" echo --solution ./ann --solution ./bob
expect 'a table names it, also with added cases' 1 'Sign lost'
assert "in the attempt's own row" grep -q 'ann .*Sign lost' <<<"$output"

rm "$cases"/mine*
add_case "$cases/is6" '-6\n' '-6\n'
run "$mistakes" echo --check
expect 'fingerprints that are stale' 1 'sign-lost fares otherwise on is6'

finish
