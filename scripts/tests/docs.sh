#!/usr/bin/env bash
# Tests that what stands in two places agrees: pictures, tables, links and limits.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2
cd "$root" || exit 1

for picture in problems/*/search.svg; do
  problem=$(basename "${picture%/*}")
  run scripts/explain.sh "$problem" --svg "$scratch/$problem.svg" </dev/null
  assert "$picture is current; remake it with: scripts/explain.sh $problem --svg $picture </dev/null" \
    cmp -s "$picture" "$scratch/$problem.svg"
  run scripts/explain.sh "$problem" --svg "$scratch/none.svg" <<<'?'
  expect "explain.sh refuses bad input for $problem" 2 'error: line 1: '
  assert 'bad input makes no picture' [ ! -e "$scratch/none.svg" ]
done
: >"$scratch/empty.in"
run scripts/explain.sh "$problem" <"$scratch/empty.in"
expect 'an empty file is bad input' 2 'error: the input'
echo 'my input' >"$scratch/mine.in"
echo '<svg xmlns="http://www.w3.org/2000/svg" width="760"></svg>' >"$scratch/mine.svg"
echo '<p>Notes</p>' >"$scratch/paragraph"
cat "$scratch/paragraph" "$picture" >"$scratch/notes.html"
cat "$picture" "$scratch/paragraph" >"$scratch/notes-below.html"
for file in mine.in mine.svg notes.html notes-below.html; do
  run scripts/explain.sh "$problem" --svg "$scratch/$file" </dev/null
  expect "--svg does not overwrite $file" 2 'is not a picture'
done

run scripts/orders.sh
assert 'docs/bidirectional-search.md has the table that scripts/orders.sh prints' \
  [ "$output" = "$(sed -n '/^| Input |/,/^$/p' docs/bidirectional-search.md)" ]

# has_anchor FILE ANCHOR, by GitHub's rule for naming headings.
has_anchor() {
  sed -n 's/^#\{1,\} //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9\n-' | grep -q -x -e "$2"
}

# links_in PAGE
# shellcheck disable=SC2016 # The backticks are Markdown's, whose code holds no links.
links_in() {
  sed '/^```/,/^```/d; s/`[^`]*`//g' "$1" | grep -o '\]([^)]*)' | sed 's/^..//; s/.$//'
}

for page in README.md docs/*.md problems/*/*.md problems/*/*/README.md; do
  [ -f "$page" ] || continue
  while read -r link; do
    target=$(dirname "$page")/${link%%#*}
    case $link in
      http:* | https:* | mailto:*) ;;
      '#'*) assert "$page links to $link" has_anchor "$page" "${link#*#}" ;;
      *.md'#'*) assert "$page links to $link" has_anchor "$target" "${link#*#}" ;;
      *) assert "$page links to $link" [ -e "$target" ] ;;
    esac
  done < <(links_in "$page")
done

input_section() {
  sed -n '/^\/\/ ---- Input: the same in every submission/,$p' "$1"
}
for main in problems/*/src/main.rs; do
  section=$(input_section "$main")
  [ -n "$section" ] || continue
  first_section=${first_section:-$section}
  assert "$main has the shared input section" [ "$section" = "$first_section" ]
done
assert 'the submissions have an input section' [ -n "${first_section:-}" ]

for problem in $(all_problems); do
  limit=$(sed -n '/^\[package.metadata.judge\]/,/^$/s/^time-limit-ms = //p' "problems/$problem/Cargo.toml")
  [ -n "$limit" ] || continue
  assert "testcases/$problem.yml has the time limit of the manifest, in ms" \
    grep -q -x "timelimit: ${limit}ms" "testcases/$problem.yml"
done

finish
