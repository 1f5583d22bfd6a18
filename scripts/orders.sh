#!/usr/bin/env bash
# Usage: scripts/orders.sh
#
# Prints the table of docs/bidirectional-search.md: the states that each order of growing visits.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$COMMON_ROOT/scripts/lib/build.sh"

main() {
  local source
  help_if_asked "$@"
  [ $# -eq 0 ] || refuse 'orders.sh takes no arguments'
  make_scratch
  need_judge
  echo '| Input | Distance | One-way | Alternating | Smaller side first |'
  echo '| --- | ---: | ---: | ---: | ---: |'
  for source in "$COMMON_ROOT"/problems/*/examples/orders.rs; do
    [ -f "$source" ] || continue
    must_build tool "$source"
    run_tool "$BUILD_PROGRAM" || exit 1
  done
}

main "$@"
