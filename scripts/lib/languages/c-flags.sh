# shellcheck shell=bash
# The flags of a C or C++ build, a line each.
#
# The user's flags may point at files. Their folders of headers are listed in WORK/allowed, and the
# files that are compiled or linked in, such as a grader, in WORK/linked.

# print_our_flags WORK USERS_FLAGS
print_our_flags() {
  local work=$1 users_flags=$2
  printf '%s\n' -O2 ${BUILD_ONLINE_JUDGE:+-DONLINE_JUDGE} ${BUILD_OTHERS[@]+"${BUILD_OTHERS[@]}"}
  [ "$BUILD_ROLE" = attempt ] || return 0
  # There the judge has put a header that fails, for each that is missing where it is submitted.
  [ ! -d "$work/missing" ] || printf '%s\n' -Imissing
  [[ $users_flags == *-Werror* ]] || printf '%s\n' -Wall -Wno-sign-compare -Wno-unused-result
  [[ $users_flags != *-fsanitize* ]] || printf '%s\n' -g
  if [ -n "$BUILD_DEBUG" ]; then
    printf '%s\n' -O1 -g -fsanitize=address,undefined -fno-omit-frame-pointer -D_GLIBCXX_DEBUG
  fi
}

# libcxx_checks_flag COMPILER FLAG...: libc++ ignores _GLIBCXX_DEBUG. Its own switch depends on its
# version, and a newer one refuses an older switch, so its macros are asked.
libcxx_checks_flag() {
  case $(compile "$@" -dM -E -x c++ - <<<'#include <cstddef>' 2>/dev/null) in
    *_LIBCPP_HARDENING_MODE_DEBUG*) echo -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG ;;
    *_LIBCPP_DEBUG_LEVEL*) echo -D_LIBCPP_DEBUG=0 ;;
    *_LIBCPP_VERSION*) echo -D_LIBCPP_ENABLE_ASSERTIONS=1 ;;
  esac
}

# print_users_flags WORK USERS_FLAGS: paths are made absolute, since the build runs elsewhere.
print_users_flags() {
  local work=$1 words option path
  read -r -a words <<<"$2"
  set -- ${words[@]+"${words[@]}"}
  while [ $# -gt 0 ]; do
    if option=$(option_with_path "$1"); then
      path=${1#"$option"}
      if [ -z "$path" ] && [ $# -gt 1 ]; then
        shift
        path=$1
      fi
      print_option_with_path "$work" "$option" "$path"
    elif [ "$BUILD_ROLE" = attempt ] || ! is_only_for_attempt "$1"; then
      print_other_flag "$work" "$1"
    fi
    shift
  done
}

# option_with_path FLAG: prints the option that FLAG begins with, if it is one that takes a path.
option_with_path() {
  local option
  for option in -I -isystem -iquote -idirafter -include -imacros -L; do
    [[ $1 == "$option"* ]] || continue
    printf '%s\n' "$option"
    return 0
  done
  return 1
}

# print_option_with_path WORK OPTION PATH
print_option_with_path() {
  local work=$1 option=$2 path=$3
  [ ! -e "$path" ] || path=$(absolute "$path")
  printf '%s\n' "$option" "$path"
  if [ "$option" = -L ]; then
    # Any library there may be linked in.
    find "$path/" -maxdepth 1 -name 'lib*' ! -type d >>"$work/linked" 2>/dev/null
  elif [ -d "$path" ]; then
    echo "$path" >>"$work/allowed"
  elif [ -f "$path" ]; then
    echo "${path%/*}" >>"$work/allowed"
  fi
}

# is_only_for_attempt FLAG: these would break a checker, as would a grader's `main`.
is_only_for_attempt() {
  case $1 in
    -std=*98 | -std=*03 | -Werror* | -fsanitize*) return 0 ;;
  esac
  [[ $1 == *.[cC] || $1 == *.[cC][cCpPxX+]* ]] && grep -qs 'main *(' -- "$1"
}

# print_other_flag WORK FLAG: it may name a file, or after an @ a file of more flags.
print_other_flag() {
  local work=$1 flag=$2 path=${2#@}
  if [[ $flag != -* && -f $path ]]; then
    flag=${flag%"$path"}
    path=$(absolute "$path")
    flag=$flag$path
    echo "$path" >>"$work/linked"
  fi
  printf '%s\n' "$flag"
}

# export_include_paths WORK: does the same for the variables that name folders of headers.
export_include_paths() {
  local work=$1 name path paths list
  for name in CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH; do
    [ -n "${!name:-}" ] || continue
    IFS=: read -r -a paths <<<"${!name}:"
    list=''
    for path in "${paths[@]}"; do
      path=$(absolute "$path")
      echo "$path" >>"$work/allowed"
      list=$list:$path
    done
    export "$name=${list#:}"
  done
}
