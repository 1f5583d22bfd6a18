# shellcheck shell=bash disable=SC2154 # common.sh sets $root and $scratch.
# Turns source files into programs, and keeps them under target/built/ until they are outdated.
# Each build_* function sets $program. The compiler's messages go to $scratch/build.log.

need_command() {
  command -v "$1" >/dev/null || refuse "$1 is needed for $2, and is not on PATH"
}

# Refuses a --solution that is neither a known kind of source nor an executable.
check_solution_file() {
  if [ ! -f "$1" ] || [ ! -r "$1" ]; then refuse "--solution: '$1' is not a readable file"; fi
  case $1 in
    *.rs | *.cpp | *.cc | *.cxx | *.c | *.py) ;;
    *) [ -x "$1" ] || refuse "--solution: '$1' is not .rs, .cpp, .c or .py, and is not executable" ;;
  esac
}

# cached_build KEY LABEL COMMAND...: runs COMMAND in $scratch/build and keeps that folder's files in
# $built, unless $scratch/recipe is, byte for byte, the recipe of those kept under KEY.
cached_build() {
  local label=$2
  built=$root/target/built/$(printf '%s' "$1" | cksum | tr ' ' -)
  program=$built/program
  shift 2
  cmp -s "$scratch/recipe" "$built/recipe" && return 0
  printf 'building %s\n' "${label#"$root"/}" >&2
  (cd "$scratch/build" && "$@") >"$scratch/build.log" 2>&1 </dev/null || return 1
  # The recipe goes last, so an interrupted build is never taken for a finished one.
  mkdir -p "$built" && rm -f "$built/recipe" && mv "$scratch/build"/* "$built" && mv "$scratch/recipe" "$built"
}

fresh_build_folder() {
  rm -rf "$scratch/build" && mkdir "$scratch/build"
}

# Checks main.py's syntax and writes a launcher. Naming the interpreter itself skips the start-up
# time of a version manager's wrapper.
package_python() {
  local python
  python=$(python3 -c 'import shlex, sys; print(shlex.quote(sys.executable))') &&
    python3 -m py_compile main.py && rm -rf __pycache__ &&
    printf '#!/bin/sh\nexec %s "%s/main.py"\n' "$python" "\${0%/*}" >program && chmod +x program
}

# Runs a compiler that lists its sources in files-read, and fails if one lies outside this folder.
alone() {
  "$@" || return 1
  if grep -v '^#' files-read | grep /; then
    echo 'error: the build read the other files above, which a judge does not have'
    return 1
  fi
}

# build_alone FILE: builds a copy in an empty folder, where it can lean on no other file.
build_alone() {
  local source=$1 copy compiler flags command
  case $source in
    *.rs)
      copy=main.rs compiler=${RUSTC:-rustc}
      command=(alone "$compiler" -O --edition "${RUST_EDITION:-2021}" main.rs --emit 'link=program,dep-info=files-read')
      [ -z "${DENY_WARNINGS:-}" ] || command+=(-D warnings)
      ;;
    *.cpp | *.cc | *.cxx)
      copy=main.cpp compiler=${CXX:-c++}
      read -r -a flags <<<"-O2 -std=gnu++17 -DONLINE_JUDGE ${CXXFLAGS:-}"
      command=(alone "$compiler" "${flags[@]}" -MMD -MF files-read main.cpp -o program)
      ;;
    *.c)
      copy=main.c compiler=${CC:-cc}
      read -r -a flags <<<"-O2 -DONLINE_JUDGE ${CFLAGS:-}"
      command=(alone "$compiler" "${flags[@]}" -MMD -MF files-read main.c -o program -lm)
      ;;
    *.py) copy=main.py compiler=python3 command=(package_python) ;;
    *) program=$source && return 0 ;;
  esac
  need_command "$compiler" "${source##*/}"
  fresh_build_folder && cp "$source" "$scratch/build/$copy" 2>"$scratch/build.log" || return 1
  { echo "$source ${command[*]}" && "$compiler" --version && cat "$scratch/build/$copy"; } >"$scratch/recipe" 2>&1
  cached_build "$source ${command[*]}" "$source" "${command[@]}"
}

build_failed() {
  cat "$scratch/build.log" >&2
  fail "${1#"$root"/} does not compile"
}

# need_example PROBLEM NAME WHAT: says which file to add if a problem lacks it.
need_example() {
  [ -f "$root/problems/$1/examples/$2.rs" ] ||
    refuse "add problems/$1/examples/$2.rs, $3; docs/adding-a-problem.md shows how"
}

# build_tool PROBLEM NAME: builds an example that may use the toolkit and the submission.
# It calls rustc itself, so that a new problem's tool needs no line in a manifest.
build_tool() {
  local package=$root/problems/$1 source=$root/problems/$1/examples/$2.rs
  local toolkit=$root/scripts/toolkit/src rustc=("${RUSTC:-rustc}" -O --edition 2021)
  need_command "${rustc[0]}" "$2.rs"
  fresh_build_folder
  { "${rustc[0]}" --version && cat "$toolkit"/*.rs; } >"$scratch/recipe"
  cached_build "$toolkit" "$toolkit" "${rustc[@]}" --crate-type rlib --crate-name toolkit "$toolkit/lib.rs" ||
    build_failed "$toolkit"
  {
    echo "$source" && cat "$built/recipe"
    find "$package/src" "$package/examples" -name '*.rs' -exec cat {} +
  } >"$scratch/recipe"
  cached_build "$source" "$source" "${rustc[@]}" --extern "toolkit=$built/libtoolkit.rlib" "$source" -o program ||
    build_failed "$source"
}

# build_checker PROBLEM FORMAT: sets $checker, to nothing where only one answer is right.
# shellcheck disable=SC2034 # The commands use $checker.
build_checker() {
  local source=$root/problems/$1/examples/checker-$2.rs
  checker=''
  [ -f "$source" ] || return 0
  # These settings are meant for the solution.
  RUST_EDITION='' DENY_WARNINGS='' build_alone "$source" || build_failed "$source"
  checker=$program
}
