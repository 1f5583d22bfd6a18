# shellcheck shell=bash
# Builds C and C++.

# shellcheck source=c-flags.sh
. "$COMMON_ROOT/scripts/lib/languages/c-flags.sh"
# shellcheck source=c-header.sh
. "$COMMON_ROOT/scripts/lib/languages/c-header.sh"
# shellcheck source=c-standards.sh
. "$COMMON_ROOT/scripts/lib/languages/c-standards.sh"

# build_c WORK
build_c() {
  build_c_or_cpp "$1" c none "${CC:-cc}" "${CFLAGS:-}"
}

# build_cpp WORK
build_cpp() {
  build_c_or_cpp "$1" c++ "$BUILD_STANDARDS" "${CXX:-c++}" "${CXXFLAGS:-}"
}

# build_c_or_cpp WORK LANGUAGE STANDARDS COMPILER USERS_FLAGS: in a subshell, since it changes the
# environment. LANGUAGE is the compiler's word for it. For C, STANDARDS is `none`.
build_c_or_cpp() (
  local work=$1 language=$2 standards=$3 compiler=$4 users_flags=$5
  local flag flags=() settings
  have_compiler "$compiler" "$BUILD_SOURCE" "$work" || return

  print_our_flags "$work" "$users_flags" >"$work/flags"
  print_users_flags "$work" "$users_flags" >>"$work/flags"
  while IFS= read -r flag; do
    flags+=("$flag")
  done <"$work/flags"
  export_include_paths "$work"

  settings="$compiler ${flags[*]} ${CPATH:-} ${C_INCLUDE_PATH:-} ${CPLUS_INCLUDE_PATH:-}"
  identify "$compiler" >"$work/compiler"
  echo "$settings" >>"$work/compiler"
  cat "$work/compiler" "$work/$BUILD_COPY" >"$work/recipe"
  echo "$standards" >>"$work/recipe"
  [ ! -d "$work/missing" ] || find "$work/missing" -type f -exec cat {} + >>"$work/recipe"
  if [ "$BUILD_ROLE" = helper ] || [ -s "$work/allowed" ] || [ -s "$work/linked" ]; then
    (cd "$work" && add_files_to_recipe "$language" "${standards%% *}" "$compiler" "${flags[@]}") || return
  fi
  cached "$BUILD_SOURCE $standards $settings" "$BUILD_SOURCE" "$work" \
    compile_in_turn "$language" "$standards" "$compiler" "${flags[@]}"
)

# add_files_to_recipe LANGUAGE STANDARD COMPILER FLAG...: in WORK. Only the compiler can say which
# headers it would find now.
add_files_to_recipe() {
  local language=$1 option compiler=$3 status file
  option=$(standard_flag "$2")
  shift 3
  compile "$compiler" ${option:+"$option"} "$@" -M -x "$language" "$BUILD_MAIN" >rules 2>messages
  status=$?
  if [ "$status" -gt 1 ]; then
    cat messages >out/log
    return "$status"
  fi
  files_in_rules <rules >all-files
  sum_files <all-files >>recipe
  [ ! -s linked ] || sum_files <linked >>recipe
  [ -s allowed ] || return 0
  while IFS= read -r file; do
    is_allowed "$file" || continue
    echo "the build uses $file, which a judge may lack" >out/notes
    break
  done <all-files
}

# compile_once LANGUAGE STANDARD MAY_PRECOMPILE COMPILER FLAG...: in WORK.
compile_once() {
  local language=$1 standard=$2 may_precompile=$3 command=("$4") header status
  shift 4
  [ "$standard" = none ] || command+=("$(standard_flag "$standard")")
  if [ "$standard" = 98 ]; then
    compile_as_cpp98 "${command[@]}" "$@"
    return
  fi
  command+=("$@")

  if [ "$standard" != none ] && [ -n "$may_precompile" ] && header=$(precompiled_header "$BUILD_MAIN" "${command[@]}"); then
    echo "${header%/*}" >>allowed
    compile_and_link "$language" "${command[@]}" -include "$header" >with-header 2>&1
    status=$?
    # If the header itself is at fault, the plain build has the last word.
    if [ "$status" -ne 1 ] || ! grep -a -q -E 'all\.h|PCH|precompiled' <(grep -a -E 'error|错误' with-header); then
      cat with-header
      return "$status"
    fi
  fi
  compile_and_link "$language" "${command[@]}"
}

# compile_and_link LANGUAGE COMPILER FLAG...: in WORK.
compile_and_link() {
  local language=$1
  shift
  compile "$@" -MMD -MF files-read -x "$language" "$BUILD_MAIN" -o out/program -lm || return
  [ "$BUILD_ROLE" = attempt ] || return 0
  refuse_foreign_files files-read >/dev/null && return 0
  # Apple's clang lists its SDK's settings. What an empty program gets too is none of the user's.
  : >empty-program
  compile "$@" -MMD -MF always-read -fsyntax-only -x "$language" empty-program 2>/dev/null
  files_in_rules <always-read >>allowed
  refuse_foreign_files files-read
}
