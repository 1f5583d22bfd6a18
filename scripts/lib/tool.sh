# shellcheck shell=bash disable=SC2154 # common.sh and build.sh set the variables.
# Prepares what the stress and benchmark tools of $problem both read from the environment.

# prepare_tool NAME SOLUTION_FILE: builds everything, and leaves the tool in $program.
prepare_tool() {
  local textbook=$root/problems/$problem/examples/textbook.rs
  build_alone "$2" || build_failed "$2"
  export TOOL_SOLUTION=$program
  build_alone "$textbook" || build_failed "$textbook"
  export TOOL_TEXTBOOK=$program TOOL_TARGET=$root/target
  export TOOL_TIME_LIMIT_MS=$time_limit_ms TOOL_MEMORY_LIMIT_MIB=$memory_limit_mib
  build_tool "$problem" "$1"
}

need_textbook() {
  need_example "$problem" textbook 'a plain solution to compare with'
}
