# shellcheck shell=bash
# Finds the first of a judge's C++ standards under which a file builds.

# standard_flag STANDARD: prints it, or nothing for C. Older compilers know only the drafts' names.
standard_flag() {
  case $1 in
    none) ;;
    20) echo -std=gnu++2a ;;
    23) echo -std=gnu++2b ;;
    *) echo "-std=gnu++$1" ;;
  esac
}

# compile_in_turn LANGUAGE STANDARDS COMPILER FLAG...: in WORK. If no standard builds it, the messages
# are those of the first, which is the judge's default.
compile_in_turn() {
  local language=$1 first=${2%% *} last=${2##* } standards=$2 command=("$3") standard checks status
  shift 3
  if [ -n "$BUILD_DEBUG" ] && [ "$standards" != none ]; then
    checks=$(libcxx_checks_flag "${command[@]}" "$@")
    command+=(${checks:+"$checks"})
  fi
  command+=("$@")

  try_standard "$language" "$first" 1 "${command[@]}"
  status=$?
  if [ "$status" -ne 1 ] || [ "$first" = "$last" ]; then
    conclude "$status" "$first" "$standards"
    return
  fi

  # The last comes next. If it stops at a line where the first did, those between would too.
  try_standard "$language" "$last" '' "${command[@]}"
  status=$?
  if [ "$status" -eq 1 ] && fail_alike "messages.$last" "messages.$first"; then
    conclude 1 "$first" "$standards"
    return
  fi
  [ "$status" -ne 0 ] || mv out/program last-program
  for standard in $standards; do
    [[ $standard != "$first" && $standard != "$last" ]] || continue
    try_standard "$language" "$standard" 1 "${command[@]}" || continue
    conclude 0 "$standard" "$standards"
    return
  done
  [ "$status" -ne 0 ] || mv last-program out/program
  [ "$status" -ne 1 ] || last=$first
  conclude "$status" "$last" "$standards"
}

# try_standard LANGUAGE STANDARD MAY_PRECOMPILE COMPILER FLAG...: in WORK.
try_standard() {
  compile_once "$@" >"messages.$2" 2>&1
}

# conclude STATUS STANDARD STANDARDS: in WORK. Prints that standard's messages, and returns STATUS.
conclude() {
  local status=$1 standard=$2 standards=$3 first=${3%% *}
  cat "messages.$standard"
  if [ "$standard" != "$first" ]; then
    echo "this does not build as C++$first, the default; at the judge, choose C++$standard" >>out/notes
  elif [ "$status" -eq 1 ] && [ "$standards" != none ]; then
    echo "the standards here are C++${standards// /, C++}, unless CXXFLAGS has another -std, such as -std=gnu++11" >out/tried
  fi
  return "$status"
}

# fail_alike MESSAGES OTHERS: whether the place of the first error in MESSAGES has one in OTHERS too.
# An error with no place, such as the linker's, is the same under every standard.
fail_alike() {
  local error='^[^ ][^:]*:[0-9]+:[0-9]+: (fatal error|error|致命错误|错误)' place
  place=$(grep -a -m 1 -o -E "$error" "$1")
  if [ -n "$place" ]; then
    grep -a -q -F -e "$place" "$2"
  else
    ! grep -a -q -E "$error" "$2"
  fi
}

# compile_as_cpp98 COMPILER FLAG...: in WORK. Today's compilers only warn of much that POJ's GCC 4.4
# rejects. That one did take initialiser lists, and the others that are excused here.
compile_as_cpp98() {
  local newer='only available with|C\+\+11 extension' includes=() status
  local excused='initializer list|variadic|defaulted|deleted|scoped enum|inline namespace|long long|comma'
  # Code written for POJ takes scanf from <iostream>, which today's library allows only from C++11.
  if grep -a -q '# *include *<iostream>' "$BUILD_MAIN"; then
    includes=(-include cstdio)
  fi
  # The warnings must be in English.
  LANGUAGE=en compile_and_link c++ "$@" ${includes[@]+"${includes[@]}"} >warnings 2>&1
  status=$?
  if [ "$status" -eq 0 ] && grep -a -E "warning: .*($newer)" warnings | grep -a -v -E "$excused" >too-new; then
    sed 's/warning: /error: /' too-new
    return 1
  fi
  cat warnings
  return "$status"
}
