#!/usr/bin/env bash
# Tests what a name on the command line means, and which subfolders are taken for formats.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
for name in maze big-maze amazed-cat two_parts; do
  "$copy/scripts/new.sh" "$name" >/dev/null
done
printf '[package.metadata.judges.%s]\n' poj-1077 poj-10770 Club_cat-B hdu-parts >>"$manifest"

# means NAME JUDGE PROBLEM
means() {
  local judge_and_problem
  run "$check" --list "$1"
  judge_and_problem=$(sed -n '2p' <<<"$output" | tr -s ' ' | cut -d ' ' -f 1,2)
  assert "'$1' is $2 of $3" [ "$judge_and_problem" = "$2 $3" ]
}

means maze - maze
means 'POJ 1077' poj-1077 echo
means "$copy/problems/maze/" - maze
run "$check" --list POJ 1077
assert 'an id in two words is one name' [ "$status:$(grep -c ' echo ' <<<"$output")" = 0:1 ]
run "$copy/scripts/explain.sh" POJ 1077 </dev/null
expect 'for the other scripts too' 2 'add problems/echo/examples/explain.rs'
run "$copy/scripts/explain.sh" maze echo
expect 'two names are not' 2 "'echo' is one argument too many"
cd "$copy" || exit 1
means problems/big-maze/ - big-maze
cd problems/maze/src || exit 1
means . - maze
means ../../two_parts - two_parts
run "$check" --solution main.rs .
expect 'a folder after --solution' 1 'testcases/maze has no'
cd "$scratch" || exit 1
run "$check" --list aze
expect 'a part of several problems' 2 "'aze' matches several problems: amazed-cat, big-maze, maze"
run "$check" --list 107
expect 'a part of several ids' 2 "'107' matches several judges: poj-1077 of echo, poj-10770 of echo"
run "$check" --list nothing
expect 'no match' 2 "no problem or judge matches 'nothing'"

# --- With no list of formats in the manifest
cp "$scratch/manifest" "$manifest"
for folder in . subtask1 Subtask2 samples secret group3 4 plain quoted checked told judged; do
  add_case "$cases/$folder/a" '1\n' '1\n'
done

# has_formats TITLE FORMATS
has_formats() {
  run "$check" echo --format none
  assert "$1" [ "${errors##*it has: }" = "$2" ]
}

has_formats 'a subfolder is a group' default
judge cat --format plain
expect 'unless --format names it' 0 'format plain' '1 passed'
echo '// "quoted"' >>"$copy/problems/echo/src/main.rs"
fixture checker 'cmp "$2" "$3"'
cp checker "$examples/checker-checked.sh"
sed 's/^judges = .*/judges-told = "A"/' "$scratch/manifest" >"$manifest"
printf '%s\n' '[package.metadata.judges.one]' 'format = "judged"' >>"$manifest"
has_formats 'or a checker, a setting or a judge; a word in main.rs does not' 'default checked judged told'
echo 'pub const FORMAT: &str = "usual";' >>"$copy/problems/echo/src/main.rs"
has_formats "with the constant, so is any that is not named as a group" 'usual checked judged plain quoted told'
run "$check" one --format plain
expect "another format than the judge's" 2 'one uses the format judged, not plain'

finish
