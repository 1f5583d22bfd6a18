# shellcheck shell=bash disable=SC2034 # Other files read the variables.
# What every command needs: the workspace's root, the locale, errors, and a scratch folder.
#
# Everything under scripts/ keeps to bash 3.2, which macOS ships, and also calls `sh`.
# A variable that several files use is in capitals, and its prefix names the one file that sets it.
# This file sets COMMON_*.

set -u +o posix
unset CDPATH

# File names are bytes. In a multibyte locale, bash's `read` swallows the NUL after half a
# character, and a case is lost. The user's own programs get the user's locale back.
COMMON_USERS_LC_ALL=${LC_ALL:-}
export LC_ALL=C

COMMON_ROOT=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)
COMMON_SCRATCH=''
# The tool that is running in the background, if any.
COMMON_TOOL_PID=''

COMMON_GREEN=''
COMMON_RED=''
COMMON_PLAIN=''
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
  COMMON_GREEN=$'\033[32m'
  COMMON_RED=$'\033[1;31m'
  COMMON_PLAIN=$'\033[0m'
fi
# Clears the cursor's line, if the output goes to a terminal that can.
COMMON_ERASE=''
if [ -t 1 ] && [ "${TERM:-dumb}" != dumb ]; then
  COMMON_ERASE=$'\r\033[K'
fi

# --- Ending a command

# refuse MESSAGE: the command was called wrongly.
refuse() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

# fail MESSAGE: a check failed.
fail() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}

# Prints the comment at the top of the running script.
show_help() {
  sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
  exit 0
}

# help_if_asked WORD...
help_if_asked() {
  local word
  for word in "$@"; do
    [[ $word != -h && $word != --help ]] || show_help
  done
}

# --- The scratch folder, and tools

# Makes $COMMON_SCRATCH, which is removed when the command ends.
make_scratch() {
  [ -d "$COMMON_ROOT/target" ] || mkdir -p "$COMMON_ROOT/target" || exit 1
  remove_abandoned_scratch
  COMMON_SCRATCH=$(mktemp -d "$COMMON_ROOT/target/scratch.$HOSTNAME.$$.XXXXXX") || exit 1
  trap clean_up EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 141' PIPE
  trap 'exit 143' TERM
}

# After `kill -9`, a command cannot remove its own. A folder's name has the number of its process,
# which says nothing on another computer, or of another user's.
remove_abandoned_scratch() {
  local start=$COMMON_ROOT/target/scratch.$HOSTNAME. folder pid
  for folder in "$start"*; do
    pid=${folder#"$start"}
    pid=${pid%.*}
    [[ -O $folder && $pid != *[!0-9]* ]] || continue
    kill -0 "$pid" 2>/dev/null || rm -rf "$folder"
  done
}

clean_up() {
  local pid
  for pid in $COMMON_TOOL_PID $(jobs -p); do
    kill "$pid"
    wait "$pid"
  done 2>/dev/null
  rm -rf "$COMMON_SCRATCH"
}

# Call it in a subshell, since the scripts themselves must stay in the C locale.
use_users_locale() {
  if [ -n "$COMMON_USERS_LC_ALL" ]; then
    LC_ALL=$COMMON_USERS_LC_ALL
  else
    unset LC_ALL
  fi
} 2>/dev/null

# exec_for_user COMMAND...: replaces a subshell with COMMAND, in the user's locale.
exec_for_user() {
  use_users_locale
  exec "$@"
}

# run_tool COMMAND...: in the background, since bash heeds no signal while it waits in the foreground.
run_tool() {
  exec_for_user "$@" <&0 &
  wait "$!"
}

# open_tool COMMAND...: starts it, with its output to be read from descriptor 4.
open_tool() {
  exec 4< <(exec_for_user "$@" </dev/null)
  COMMON_TOOL_PID=$!
}

close_tool() {
  exec 4<&-
  COMMON_TOOL_PID=''
}

# --- Paths and text

# absolute PATH
absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

# joined SEPARATOR WORD...
joined() {
  local separator=$1 word text=''
  shift
  for word in "$@"; do
    text=$text$separator$word
  done
  printf '%s\n' "${text#"$separator"}"
}

# read_field: reads the next key and value that the judge has sent, into the caller's `key` and
# `value`. Each is ended by NUL.
read_field() {
  IFS= read -r -d '' key && IFS= read -r -d '' value
}

# show_progress TEXT: on a terminal, the next text takes its place. Elsewhere it is a line.
show_progress() {
  if [ -t 2 ] && [ -n "$COMMON_ERASE" ]; then
    printf '%s%.70s' "$COMMON_ERASE" "$1" >&2
  elif [ -n "$1" ]; then
    printf '%s\n' "$1" >&2
  fi
}
