#!/usr/bin/env bash
# Usage: scripts/new.sh NAME
#
# Starts a problem: a package, a main.rs, a folder for test cases and a cargo-compete suite.
# NAME is letters, digits, - and _. Capitals become small letters. One that begins with a digit gets
# `p-` before it, as Rust requires; the other scripts still find it by NAME.
#
# Exits 0, or 2 for a bad or taken name. See docs/adding-a-problem.md.

[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"
# shellcheck source=lib/common.sh
. "$(dirname "$(readlink -f "$0" || echo "$0")")/lib/common.sh" || exit 2
# shellcheck source=lib/build.sh
. "$COMMON_ROOT/scripts/lib/build.sh"

main() {
  local typed=${1:-} name meant_before
  [[ $typed != -h && $typed != --help ]] || show_help
  [ $# -eq 1 ] || refuse 'give one name; see --help'
  name=$(tr '[:upper:]' '[:lower:]' <<<"$typed")
  # toolkit/src/problem/names.rs knows this prefix.
  [[ $name != [0-9]* ]] || name=p-$name
  need_valid_name "$name"
  need_free_name "$name"

  make_scratch
  meant_before=''
  make_files "$name" || fail "could not make the files of $name"
  # Any cargo command enters the package in Cargo.lock.
  (cd "$COMMON_ROOT" && cargo metadata --offline --format-version 1) >/dev/null 2>&1

  cat <<END
Made problems/$name/, testcases/$name/ and testcases/$name.yml. Next:
  1. Put the sample in testcases/$name/sample.in and sample.out.
  2. Write problems/$name/src/main.rs, and run scripts/check.sh $name.
     Or check a file in any language: scripts/check.sh $name --solution mine.cpp
END
  [ -z "$meant_before" ] || echo "note: '$typed' now names the new problem, and no longer $meant_before"
}

# need_valid_name NAME
need_valid_name() {
  local name=$1 valid='^[a-z][a-z0-9_-]{0,63}$'
  [[ $name =~ $valid ]] ||
    refuse "'$name' is not a valid name: use up to 64 letters, digits, - and _, and begin with a letter or a digit"
  case $name in
    toolkit | build | deps | examples | incremental | test | std | core | alloc | proc[-_]macro | crate | self | super)
      refuse "'$name' is reserved by Rust, cargo or this workspace"
      ;;
  esac
}

# need_free_name NAME
need_free_name() {
  local name=$1 path other
  for path in "problems/$name" "testcases/$name" "testcases/$name.yml"; do
    if [ -e "$COMMON_ROOT/$path" ] || [ -L "$COMMON_ROOT/$path" ]; then
      refuse "'$name' is taken: $path exists"
    fi
  done
  for other in $(ls "$COMMON_ROOT/problems"); do
    [ "${other//-/_}" != "${name//-/_}" ] || refuse "'$name' is taken: to Rust it is the same as $other"
  done
}

# make_files NAME: the package moves in whole, because a folder without a manifest breaks the workspace.
make_files() {
  local name=$1 package=$COMMON_SCRATCH/package/$1 template=$COMMON_ROOT/scripts/template
  mkdir -p "$package/src" || return
  sed "s/@NAME@/$name/g" "$template/Cargo.toml.in" >"$package/Cargo.toml" || return
  cp "$template/main.rs" "$package/src/main.rs" || return
  mkdir "$COMMON_ROOT/testcases/$name" || return
  sed "s/@NAME@/$name/g" "$template/suite.yml.in" >"$COMMON_ROOT/testcases/$name.yml" || return
  mv "$package" "$COMMON_ROOT/problems/"
}

main "$@"
