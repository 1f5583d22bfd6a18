# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# Builds what the judge has asked for. This file sets BUILD_*.
#
# Each request is a folder, WORK, with a copy of the source and the file `request`. A language is a row in
# judge/src/exec/language.rs, and a function `build_NAME WORK` in languages/. That reads the request from
# BUILD_*, calls its compiler through `compile`, and leaves these in WORK/out/:
#
#   the result   whatever the language's row starts, such as the executable `program`
#   log          the compiler's messages
#   notes        lines for the report, if there are any
#
# It returns one of these codes, which judge/src/exec/build_failure.rs reads:
#
#   0  it is built                3  the compiler was stopped
#   1  it does not compile        4  it has read a file that a judge does not have
#   2  it could not be tried

# shellcheck source=judge.sh
. "$COMMON_ROOT/scripts/lib/judge.sh"
# shellcheck source=languages/rust.sh
. "$COMMON_ROOT/scripts/lib/languages/rust.sh"
# shellcheck source=languages/c.sh
. "$COMMON_ROOT/scripts/lib/languages/c.sh"
# shellcheck source=languages/python.sh
. "$COMMON_ROOT/scripts/lib/languages/python.sh"
# shellcheck source=languages/java.sh
. "$COMMON_ROOT/scripts/lib/languages/java.sh"

# load_request WORK
load_request() {
  local key value
  BUILD_OTHERS=()
  while read_field; do
    case $key in
      # An `attempt` must lean on no other file. A `helper` may use those beside it, and a `tool` the toolkit.
      role) BUILD_ROLE=$value ;;
      language) BUILD_LANGUAGE=$value ;;
      # The user's file, the name of its copy in WORK, and which of the two the compiler gets. A
      # relative path is one from WORK.
      source) BUILD_SOURCE=$value ;;
      copy) BUILD_COPY=$value ;;
      main) BUILD_MAIN=$value ;;
      # Further files of the same program.
      other) BUILD_OTHERS+=("$value") ;;
      # These two are empty for no.
      debug) BUILD_DEBUG=$value ;;
      online-judge) BUILD_ONLINE_JUDGE=$value ;;
      # The C++ standards to try, such as `14 17`.
      standards) BUILD_STANDARDS=$value ;;
      # The judge's edition of Rust, or empty.
      edition) BUILD_EDITION=$value ;;
    esac
  done <"$1/request"
}

# build WORK: unless another worker has claimed it.
build() {
  local work=$1
  claim "$work" || return 0
  load_request "$work"
  "build_$BUILD_LANGUAGE" "$work"
  echo $? 2>/dev/null >"$work/status"
}

# claim WORK
claim() {
  local status
  set -o noclobber
  : 2>/dev/null >"$1/claimed"
  status=$?
  set +o noclobber
  return "$status"
}

# build_all PROCESSORS: builds every request in the scratch folder.
build_all() {
  local processors=$1 requests=("$COMMON_SCRATCH"/build-*/request) workers=()
  [ -f "${requests[0]}" ] || return 0
  identify_rustc
  while [ ${#workers[@]} -lt "$processors" ] && [ ${#workers[@]} -lt ${#requests[@]} ]; do
    build_each "${requests[@]}" &
    workers+=($!)
  done
  wait "${workers[@]}"
  show_progress ''
}

# build_each REQUEST...
build_each() {
  local request
  for request in "$@"; do
    build "${request%/request}"
  done
}

# must_build attempt|tool FILE: for a script that builds a file by itself. It sets $BUILD_PROGRAM,
# or ends the command.
must_build() {
  "$JUDGE_PROGRAM" request "$1" "$2" "$COMMON_SCRATCH" || exit
  build_all 1
  need_built "$1" "$2"
}

# need_built attempt|tool FILE: sets $BUILD_PROGRAM. If it is not built, says why and ends the command.
need_built() {
  BUILD_PROGRAM=$("$JUDGE_PROGRAM" built "$1" "$2" "$COMMON_SCRATCH") || exit
}

# --- An attempt must build alone

# refuse_foreign_files RULES: in WORK. Fails if the compiler has read a file from another folder,
# unless WORK/allowed lists that file or a folder above it.
refuse_foreign_files() {
  local file
  files_in_rules <"$1" >files-used || return 2
  while IFS= read -r file; do
    if [[ $file == */* ]] && ! is_allowed "$file"; then
      echo "error: the build read $file, which a judge does not have"
      return 4
    fi
  done <files-used
}

# is_allowed FILE: in WORK.
is_allowed() {
  local file=$1 path
  [ -e allowed ] || return 1
  while IFS= read -r path; do
    [[ $file == "$path" || $file == "${path%/}"/* ]] && return 0
  done <allowed
  return 1
}
