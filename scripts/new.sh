#!/usr/bin/env bash
# Usage: scripts/new.sh NAME... [OPTION...]
#        scripts/new.sh --listen [--port N] [OPTION...]
#
# Starts problems. Each gets problems/NAME/src/main.rs, and testcases/NAME.yml for its samples.
# NAME is letters, digits, - and _. Capitals become small letters. One that begins with a digit gets
# `p-` before it, as Rust requires; the other scripts still find it by NAME.
#
#   --listen            wait for a problem or a contest from Competitive Companion, the browser
#                       extension, and take its names, samples and limits from there
#   --port N            listen on this port, or on any free one for 0; default: the first free one
#                       of the extension's
#   --time-limit MS     CPU time for a case; default: 1000
#   --memory-limit MIB  peak memory for a case; default: 256
#   --files NAME        as at NOIP: the solution reads NAME.in and writes NAME.out; or give both
#                       names, as in input.txt,output.txt
#   --tolerance E       compare words, and accept numbers within E, absolutely or relatively; with
#                       --listen, only where a sample's answer has a real number
#   --ignore-case       compare words, and ignore letter case
#
# An option comes before what the extension sends. For a problem that is there, --tolerance and
# --ignore-case change just that setting. Nothing else is ever overwritten. For a judge that a problem
# has already, such as P1379, only a file to write in is made.
#
# Exits 0, or 1 if a problem could not be made, or 2 for a wrong call, such as a taken name.
# See docs/adding-a-problem.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/judge.sh
. "$COMMON_ROOT/scripts/lib/judge.sh"

main() {
  local status
  help_if_asked "$@"
  make_scratch
  need_judge
  need_new_program
  show_progress ''
  run_tool "$JUDGE_NEW_PROGRAM" "$COMMON_ROOT" "$@"
  status=$?
  [ "$status" -eq 2 ] || update_lock_file
  return "$status"
}

# Any cargo command enters new packages in Cargo.lock. The scripts work without that.
update_lock_file() (
  cd "$COMMON_ROOT" || return
  cargo metadata --offline --format-version 1
) >/dev/null 2>&1

main "$@"
