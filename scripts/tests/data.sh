#!/usr/bin/env bash
# Tests check.sh on cases as people save and publish them.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
fixture cat 'exec cat'

# with CASES [OPTION...]: checks `cat`, with no problem.
with() {
  run "$check" --solution cat --cases "$@"
}

order() {
  sed -n 's/^  AC .*MiB  //p' <<<"$output" | tr '\n' ' '
}

# --- Layouts
for name in 10 2 1 b/1 a10/1 a2/2 a2/1/x; do
  add_case "plain/$name" '1\n' '1\n'
done
mv plain/2.out plain/2.ans
echo 'my notes' >plain/readme.txt
echo 9 >plain/a2/2.out
with plain
expect 'no problem is needed' 1 '1000 ms, 256 MiB' 'defaults' '6 passed, 1 failed'
assert 'cases run in natural order' [ "$(order)" = '1 2 10 a2/1/x a10/1 b/1 ' ]
expect 'each group has its count' 1 'outside any group: 3 of 3' 'a2: 0 of 1' 'a10: 1 of 1'
run eval "$(sed -n 's/^ *rerun: //p' <<<"$output")"
expect "the command to rerun a group's case" 1 '0 passed, 1 failed'
echo 1 >plain/a2/2.out
printf '1 \r\n' >plain/1.ans
with plain
expect 'an .ans that agrees with the .out' 0 '7 passed' 'notes: readme.txt'
echo 2 >plain/1.ans
with plain
expect 'one that does not' 1 'BAD 1.ans and 1.out differ' '6 passed, 1 failed'
rm plain/1.ans
with plain --case x
expect '--case points to a case in a group' 2 'it has a2/1/x'

mkdir -p apart/in apart/out
echo 1 | tee apart/in/a.txt apart/out/a.txt apart/in/b.in >apart/out/b.out
with apart
expect 'in/ beside out/' 0 '2 passed'
echo 1 >apart/in/c.txt
touch apart/LOUD.IN apart/wide.in
printf '\377\3761\000' >apart/wide.out
ln -s nowhere apart/lost.in
with apart
expect 'no case is passed over in silence' 1 'c.txt has no answer' 'LOUD.IN has no' 'UTF-16' 'lost.in has no' '2 passed, 4 failed'
add_case halves/1 '1\n' '1\n'
touch halves/{3.inn,3.out,notes.doc}
with halves
expect 'nor is a misnamed one' 1 'not used: 3.inn, 3.out;' 'notes: notes.doc' '1 passed'
touch apart/out/d.txt
with apart
expect 'or an answer alone in out/' 1 'not used: out/d.txt'
mkdir linked
ln -s ../plain/b linked/folder
ln -s ../plain/1.in ../plain/1.out linked
with linked
expect 'links to cases and to folders' 0 '2 passed'

# pair INPUT ANSWER: a case that `cat` fails, so that it cannot be lost unseen.
pair() {
  mkdir -p "$(dirname "$1")" "$(dirname "$2")"
  echo 1 >"$1"
  echo 2 >"$2"
}
pair others/input1.txt others/output1.txt
pair others/INPUT3.TXT others/Output3.TXT
pair others/01 others/01.a
pair others/03 others/03.A
pair others/SUM1.IN others/SUM1.OUT
pair others/sum2.In others/sum2.ANS
pair others/t3/SUM.INP others/t3/SUM.OUT
with others
expect 'the other layouts' 1 'MiB  input1' 'MiB  01' 'MiB  SUM1' 'MiB  sum2' 'MiB  t3/SUM' '0 passed, 7 failed'
expect_not 'which leave no file over' 'not used'
with others --case SUM1.IN
expect "--case takes an input's whole name" 1 '0 passed, 1 failed'
touch others/{input2.txt,02,in5.txt}
with others
expect 'their halves are BAD, or are named' 1 'BAD 02 has no answer' 'BAD input2.txt has no answer' 'not used: in5.txt'
rm others/{input2.txt,02,in5.txt}
add_case older/sample '1\n' '1\n'
pair older/sum.in1 older/sum.ou1
pair older/I.1 older/O.1
pair older/in.txt older/out.txt
with older
expect 'older layouts beside a sample' 1 '1 passed, 3 failed'
pair unknown/first.dat unknown/first.res
with unknown
expect 'with no case, some files are named' 1 'no cases' first.dat first.res

add_case package/data/secret/1 '1\n' '1\n'
for folder in invalid_input invalid_output valid_output; do
  pair "package/data/$folder/1.in" "package/data/$folder/1.ans"
done
mkdir package/data/in package/data/out
touch package/data/in/{Thumbs.db,desktop.ini}
with package
expect "a Kattis package's own tests and Windows's files are no cases" 0 '1 passed, 0 failed'
pair mine/invalid_input/1.in mine/invalid_input/1.out
with mine
expect 'but a group of that name elsewhere is' 1 '0 passed, 1 failed'

# --- Cases inside a suite
add_case "$cases/a" '1\n' '1\n'
cp "$cases.yml" suite
printf '%s\n' 'type: Batch' 'timelimit: 1s' 'match: Lines' 'cases:' '  - in: "1"' '    out: "2"' | tee "$cases.yml" >package/data.yml
judge cat
expect "those of the problem's own" 1 '1 passed, 1 failed'
fixture spacing 'echo "$(cat) "'
run "$check" --solution spacing --cases "$cases"
expect 'also under --cases, where a space at the end is still ignored' 1 '1 passed, 1 failed'
with package/data
expect 'and those of one beside --cases' 1 '  WA ' 'data.yml'
cp suite "$cases.yml"

# --- Names are bytes. In each set, one case has a sum that needs 64 bits.
fixture narrow 'read a b; echo $(((a + b) % 2147483648))'
if add_case "bytes/$(printf '\274\362\344')" '1 2\n' '3\n' 2>/dev/null; then
  add_case "bytes/$(printf '\326\320\265\310')" '1 2\n' '3\n'
  add_case "bytes/$(printf '\300\247\344')" '3000000000 1\n' '3000000001\n'
  run "$check" --solution narrow --cases bytes
  expect 'names that end in half a character' 1 '2 passed, 1 failed'
  run eval "$(LC_ALL=C sed -n 's/^ *rerun: //p' <<<"$output")"
  expect 'can be rerun' 1 '0 passed, 1 failed'
fi
add_case locale/1 '' "${LC_ALL:-unset}\n"
fixture solution 'echo "${LC_ALL:-unset}"'
run "$check" --solution solution --cases locale
expect "an attempt gets the user's locale" 0 AC

if have zip && have unzip; then
  run "$check" --solution narrow --cases "$root/scripts/tests/zips/gbk-names.zip"
  expect 'a zip with GBK names' 1 'MiB  %C0%A7%C4%D1' '2 passed, 1 failed'
  run "$check" --solution narrow --cases "$root/scripts/tests/zips/utf8-names.zip"
  expect 'a zip with UTF-8 names' 1 'MiB  测试点三' '4 passed, 1 failed'
  (
    cd others || exit
    zip -q -r -fz ../large-form.zip .
  )
  with large-form.zip
  expect 'a zip in the 64-bit form' 1 '0 passed, 7 failed'
  add_case plain/__MACOSX/1 junk other
  add_case plain/._1 junk other
  add_case outside '1\n' '1\n'
  (
    cd plain || exit
    zip -q -r ../mine.zip . ../outside.in ../outside.out
  )
  rm outside.*
  mv mine.zip 'my [data].zip'
  with 'my [data].zip'
  expect 'a zip' 0 '8 passed'
  expect 'whose files that point outside are taken in' 0 'MiB  outside'
  assert 'it leaves nothing behind' [ "$(ls "$copy/target")" = built ]
  mkdir failing
  fixture failing/unzip "'$(command -v unzip)' \"\$@\"; exit 2"
  PATH=$scratch/failing:$PATH with 'my [data].zip'
  expect 'a checksum that unzip finds wrong' 2 'it is damaged'
  ln -s "$scratch/plain/10.in" "$scratch/plain/10.out" linked
  zip -q -y links.zip linked/10.*
  with links.zip
  expect 'links that lead out of a zip' 1 BAD '0 passed'
  zip -q -r -P secret locked.zip apart/in
  echo text >fake.zip
  for file in locked.zip fake.zip; do
    with "$file"
    expect "$file" 2 'cannot unpack'
  done
fi

# --- Groups and formats in a problem's own cases
add_case "$cases/a" '1\n' '1\n'
add_case "$cases/subtask2/b" '2\n' '2\n'
judge 'echo 1'
expect "a group among a problem's cases" 1 'subtask2: 0 of 1' '1 passed, 1 failed'
add_case "$cases/loud/c" '3\n' '3\n'
echo 'const FORMAT: &str = "quiet";' >>"$copy/problems/echo/src/main.rs"
judge cat
expect 'an unlisted format' 0 'loud is a format' '2 passed'
sed 's/^judges = .*/formats = ["quiet", "loud"]/' "$scratch/manifest" >"$manifest"
add_case "$cases/extra/d" '4\n' '4\n'
judge cat
expect 'listed formats' 0 'MiB  extra/d' '3 passed'
judge 'echo $(($# + 3))' --format loud
expect 'an attempt gets no arguments' 0 '1 passed'
judge 'echo 0' --format loud
run eval "$(sed -n 's/^ *rerun: //p' <<<"$output")"
expect 'the command to rerun keeps the format' 1 'format loud' '0 passed, 1 failed'
judge cat --cases "$cases" --format loud
expect "a format's subfolder under --cases" 0 '1 passed'
judge 'echo 0'
expect 'every case fails, and there are other formats' 1 'every case failed' loud
rm -r "${cases:?}"/*/
cp "$scratch/manifest" "$manifest"
cp "$copy/scripts/template/main.rs" "$copy/problems/echo/src"

# --- Files as editors save them
add_case saved/mark '\357\273\2771\n2\n' '1\n2\n'
add_case saved/mac '1\r2\r' '1\r2\r'
add_case saved/dos '1\n2\n\032' '\357\273\2771\r\n2\r\n\032'
fixture exact '[ "$(cat "$1" "$2" "$3")" = "$(printf "1\n2\n1\n2\n1\n2")" ]'
judge 'read a; read b; printf "%d\n" "$a" "$b"' --cases saved
expect 'they read as clean ones' 0 '3 passed'
with saved --checker exact
expect 'for a checker too' 0 '3 passed'
crlf_lines=$(seq 1 1000 | sed 's/$/\\r/')
add_case long/1 "$crlf_lines\\n" '0\n'
with long
expect 'a long input is cut, and CRLF is named' 1 '... (cut)' 'CRLF'

finish
