# shellcheck shell=bash
# Keeps the last build of each file in target/built/.
#
# A build happens in a folder of its own, WORK. Its recipe, WORK/recipe, holds all that the result
# depends on, and the result is what it leaves in WORK/out/. A command runs that copy, so no later
# build can change a run under way.

# have_compiler COMMAND SOURCE WORK: if not, says so in the log, and returns 2.
have_compiler() {
  local compiler=$1 source=$2 work=$3
  command -v "$compiler" >/dev/null && return 0
  echo "$compiler is needed for ${source##*/}, and is not on PATH" >"$work/out/log"
  return 2
}

# identify COMPILER: prints something that changes when the compiler does.
identify() {
  "$1" --version 2>&1
  ls -lL "$(command -v "$1")"
}

# Prints, a line each, the files in the Makefile rules on standard input. That is how a compiler
# lists what it has read.
files_in_rules() {
  local words word
  # shellcheck disable=SC2162 # The backslashes join lines and escape spaces.
  while read -a words; do
    [[ ${words[0]:-} == *: ]] || continue
    for word in "${words[@]}"; do
      [[ $word == *: ]] || printf '%s\n' "${word//\$\$/$}"
    done
  done
}

# Prints a checksum of each file named on standard input, or something that matches no recipe.
sum_files() {
  local file files=()
  while IFS= read -r file; do
    files+=("$file")
  done
  if [ ${#files[@]} -eq 0 ] || ! cksum "${files[@]}" 2>/dev/null; then
    echo "unknown $COMMON_SCRATCH"
  fi
}

# sum_sources WORK: the same for paths from WORK.
sum_sources() (
  cd "$1" || return
  sum_files
)

# cache_folder KEY
cache_folder() {
  local sum
  sum=$(cksum <<<"$1")
  printf '%s\n' "$COMMON_ROOT/target/built/${sum// /-}"
}

# cached KEY LABEL WORK COMMAND...: runs COMMAND in WORK and returns its status, unless the build
# stored under KEY is still good. A COMMAND that learns only as it runs which files it needs lists
# them in out/sources.
cached() {
  local key=$1 label=$2 work=$3 folder
  shift 3
  folder=$(cache_folder "$key")
  restore_build "$folder" "$work" 2>/dev/null && return 0
  label=${label#"$COMMON_ROOT"/}
  show_progress "building ${label//[[:cntrl:]]/?}"
  (cd "$work" && "$@") >"$work/out/log" 2>&1 </dev/null || return
  store_build "$folder" "$work" 2>/dev/null
  return 0
}

# restore_build FOLDER WORK: a folder of the cache is only ever replaced whole, so from inside it is all of
# one build.
restore_build() (
  local folder=$1 work=$2
  cd "$folder" || return
  cmp -s "$work/recipe" recipe || return
  [ ! -e sources ] || [ "$(sum_sources "$work" <sources)" = "$(<sums)" ] || return
  cp -R ./* "$work/out" || return
  [ . -ef "$folder" ]
)

# store_build FOLDER WORK: if this fails, the next command builds again.
store_build() {
  local folder=$1 work=$2 file
  if [ -e "$work/out/sources" ]; then
    sum_sources "$work" <"$work/out/sources" >"$work/out/sums"
    # After an edit during the build, these sums would not be of what the compiler read.
    while IFS= read -r file; do
      [ ! "$file" -nt "$work/recipe" ] || return
    done <"$work/out/sources"
  fi
  mkdir -p "${folder%/*}" || return
  cp -R "$work/out" "$work/new" || return
  cp "$work/recipe" "$work/new" || return
  mv "$folder" "$work/old"
  mv "$work/new" "$folder"
}
