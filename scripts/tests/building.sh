#!/usr/bin/env bash
# Tests how an attempt is built: alone, again when anything changes, and apart from other runs.

# shellcheck disable=SC2016 # The fixtures' code is quoted on purpose.
# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

make_echo_problem
add_case "$cases/a" '1\n' '1\n'

# attempt FILE [VARIABLE=VALUE...]
attempt() {
  run env "${@:2}" "$check" echo --solution "$1"
}

try_language() {
  printf '%s\n' "$2" >"my 尝试.$1"
  attempt "my 尝试.$1"
  expect "a right .$1 file" 0 AC
  echo '(' >>"my 尝试.$1"
  attempt "my 尝试.$1"
  expect "a broken .$1 file, after a good build" 1 CE
  expect_not 'a syntax error has nothing to do with other files' alone
}

# --- Rust
try_language rs 'fn main() { println!("1") }'
echo 'pub fn go() {}' >helper.rs
echo 'mod helper; fn main() { helper::go() }' >leaning.rs
attempt leaning.rs
expect 'a file that needs its neighbour' 1 CE 'does not compile alone' helper 'no module in another file'
echo 'use proconio::input; fn main() {}' >crated.rs
attempt crated.rs
expect 'one that uses a crate' 1 CE 'built alone, as it is submitted, so it can use no crate'
printf '\377\376f\000n\000' >wide.rs
attempt wide.rs
expect 'one saved as UTF-16' 2 'is UTF-16'
gbk_name=$(printf '\262\342.rs')
if echo 'fn main() { println!("1") }' 2>/dev/null >"$gbk_name"; then
  attempt "$gbk_name"
  expect 'a name that is not UTF-8' 0 AC
fi
echo "#[path = \"$scratch/helper.rs\"] mod helper; fn main() { helper::go() }" >leaning.rs
attempt leaning.rs
expect 'a file that names its neighbour in full' 1 CE 'a judge does not have'

echo 'fn main() { let (async, unused) = (1, 2); println!("{}", async) }' >old.rs
attempt old.rs RUST_EDITION=2015
expect RUST_EDITION 0 AC
attempt old.rs
expect 'the default edition' 1 CE
attempt old.rs RUST_EDITION=2015 DENY_WARNINGS=1
expect DENY_WARNINGS 1 CE unused
fixture compiler "[ \"\$1\" != --version ] || exec cat '$scratch/version'; exec rustc \"\$@\""
for version in 1 2; do
  echo "$version" >version
  attempt old.rs RUST_EDITION=2015 RUSTC="$fixture"
  expect "version $version of a compiler builds anew" 0 building
done

# --- A run keeps its program, whatever is edited or built meanwhile.
add_case two/1 '1\n' '1\n'
add_case two/2 '2\n' '2\n'
# survives_edit FILE COMMAND...: FILE's first run makes `started`, then waits for `go`.
survives_edit() {
  local file=$1
  local script_name=${2##*/}
  local earlier_run
  rm -f started go
  "${@:2}" --solution "$file" --time-factor "$NAP" >earlier 2>&1 &
  earlier_run=$!
  eventually test -e started
  sed 's/{}/wrong{}/' "$file" >edited
  mv edited "$file"
  touch go.later
  run "$check" echo --solution "$file"
  expect "the edited $file" 1 WA
  touch go
  wait "$earlier_run"
  status=$?
  output=$(cat earlier)
  expect "$script_name goes on with $file as it was" 0 '2 passed'
  rm go.later
}
for script in check stress; do
  cat >racing.rs <<END
fn main() {
    let (is_there, mut line) = (|name| std::path::Path::new(r"$scratch").join(name).exists(), String::new());
    let is_later = is_there("go.later");
    std::fs::write(r"$scratch/started", "").unwrap();
    while !is_later && !is_there("go") { std::thread::sleep(std::time::Duration::from_millis(20)) }
    std::io::stdin().read_line(&mut line).unwrap();
    print!("{}", line);
}
END
  fixture generator 'echo $1'
  fixture brute cat
  if [ "$script" = check ]; then
    survives_edit racing.rs "$check" echo --cases two
  else
    survives_edit racing.rs "$stress" echo --generator generator --brute brute --runs 2
  fi
done
mkdir kit
echo 1 >kit/answer
fixture kit/run 'cat "$(dirname "$0")/answer"'
attempt kit/run
expect 'an executable runs beside its neighbours' 0 AC

# --- Python
if have python3; then
  try_language py 'print(input())'
  echo 'import random; print(random.randint(1, 1))' >random.py
  attempt random.py
  expect "a file with a library's name" 0 AC
  printf '%s\n' '#!/usr/bin/env pypy3' 'print(input())' >fast.py
  mkdir bin
  fixture bin/pypy3 "echo used >'$scratch/pypy'; exec python3 \"\$@\""
  attempt fast.py PATH="$scratch/bin:$PATH"
  assert 'a first line that names pypy3' [ "$status:$(cat pypy)" = 0:used ]
  rm bin/pypy3
  for tool in ls bash cat cksum cmp comm cp dirname find grep mkdir mktemp python3 readlink rm rustc sed sort; do
    ln -s "$(command -v "$tool")" bin/
  done
  attempt fast.py PATH="$scratch/bin"
  expect 'and no pypy3' 2 'pypy3 is needed'
fi

# --- C and C++
if ! have cc || ! have c++; then
  finish
  exit
fi
try_language c $'#include <stdio.h>\nint main(void) { puts("1"); }'
try_language cpp $'#include <cstdio>\nint main() { std::puts("1"); }'
for ending in Cpp c++; do
  try_language "$ending" $'#include <cstdio>\nint main() { std::puts("1"); }'
done

printf '%s\n' '#include <stdio.h>' 'int answer(void);' 'int main(void) { printf("%d", answer()); }' >graded.c
for named in grader.c "$scratch/grader.c" grader.o; do
  for answer in 1 2; do
    echo "#define ANSWER $answer" >grader.h
    printf '%s\n' '#include "grader.h"' 'int answer(void) { return ANSWER; }' >grader.c
    cc -c grader.c
    attempt graded.c CFLAGS="$named"
    # Only the answer 1 is right.
    wanted_status=$((answer - 1))
    wanted_passes=$((2 - answer))
    expect "$named in CFLAGS, when it gives $answer" "$wanted_status" "$wanted_passes passed"
  done
done

touch mine.h
printf '#include "%s/mine.h"\nint main(void) {}\n' "$scratch" >leaning.c
attempt leaning.c
expect 'a private header' 1 CE 'a judge does not have'

mkdir -p headers/bits first
attempt leaning.c CFLAGS=-Iheaders
expect 'which another folder of headers does not excuse' 1 CE 'a judge does not have'
printf '%s\n' '#include <cstdio>' '#include <answer.h>' 'int main() { std::puts(ANSWER); }' >pointed.cpp
for pointer in CPLUS_INCLUDE_PATH=first:headers "CPATH=first:$scratch/headers" 'CXXFLAGS=-Ifirst -I headers' 'CXXFLAGS=-Ifirst -isystem headers'; do
  echo '#define ANSWER "1"' >headers/answer.h
  attempt pointed.cpp "$pointer"
  attempt pointed.cpp "$pointer"
  expect "$pointer" 0 'headers/answer.h, which a judge may lack'
  expect_not 'is not rebuilt for nothing' building
  echo '#define ANSWER "2"' >first/answer.h
  attempt pointed.cpp "$pointer"
  expect 'a header that comes to hide it' 1 'got:      2'
  rm first/answer.h
  attempt pointed.cpp "$pointer"
  echo '#define ANSWER "3"' >headers/answer.h
  attempt pointed.cpp "$pointer"
  expect 'a changed header' 1 'got:      3'
  rm headers/answer.h
  attempt pointed.cpp "$pointer"
  expect 'a deleted header' 1 CE
done
printf '%s\n' '#include <cstdio>' '#define STAND_IN "1"' >headers/bits/stdc++.h
printf '%s\n' '#include <bits/stdc++.h>' 'int main() { std::puts(STAND_IN); }' >mac.cpp
attempt mac.cpp CXXFLAGS=-Iheaders
expect 'a stand-in for bits/stdc++.h' 0 'a judge may lack'

# --- Standards
fixture counting "echo \"\$*\" >>'$scratch/calls'; exec c++ \"\$@\""
printf '%s\n' '#include <cstdio>' 'consteval int one() { return 1; }' 'int main() { std::printf("%d", one()); }' >newer.cpp
attempt newer.cpp
expect 'a file that needs C++20' 0 AC 'choose C++20'
echo 'int broken(' >>newer.cpp
attempt newer.cpp CXX="$fixture"
expect 'with a syntax error' 1 CE
assert 'it is compiled twice at most' [ "$(grep -c -e ' -o ' calls)" -le 2 ]
printf '%s\n' '#include <cstdio>' '#include <optional>' 'int main() {' 'std::optional<int> one = 1;' 'int concept = *one;' 'std::printf("%d", concept); }' >between.cpp
printf '%s\n' '[package.metadata.judges.any-1]' 'cpp-standard = [14, 17, 20, 23]' >>"$manifest"
run "$check" any-1 --solution between.cpp
expect 'one that builds only under a standard in the middle' 0 AC 'choose C++17'

# --- The precompiled header. Only GCC's library has the real one.
if c++ -x c++ -M - <<<'#include <bits/stdc++.h>' >/dev/null 2>&1; then
  fixture compiler "echo \"\$*\" >>'$scratch/calls'; exec c++ \"\$@\""
  everything() {
    printf '%s\n' "$@" >all.cpp
    : >calls
    attempt all.cpp CXX="$fixture"
  }
  for edit in 1 2 3; do
    everything "/* edit $edit */ // 注释" '#include<bits/stdc++.h>' 'int main() { std::cout << 1; }'
    expect "edit $edit of an attempt that includes everything" 0 AC
  done
  builds=$(grep -c -e ' -o ' calls)
  header_uses=$(grep -c -e '-include .*all.h' calls)
  assert 'the third is one build, with the header that is there' [ "$builds:$header_uses" = 1:1 ]
  everything '#include <cstdio>' 'int main() { std::cout << 1; }'
  expect 'a missing include is not hidden' 1 CE
  for hidden in $'// \\\n#include <bits/stdc++.h>' $'/*\n#include <bits/stdc++.h>\n*/' $'#if 0\n#include <bits/stdc++.h>\n#endif'; do
    everything "$hidden" 'int main() { std::cout << 1; }'
    expect "nor is one that only looks present: $hidden" 1 CE
  done
  everything '#define NDEBUG' '#include <bits/stdc++.h>' 'int main() { assert(false); std::cout << 1; }'
  assert 'a macro before the header keeps its effect' [ "$status:$(grep -c all.h calls)" = 0:0 ]
fi

finish
