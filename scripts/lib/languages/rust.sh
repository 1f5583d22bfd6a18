# shellcheck shell=bash
# Builds Rust.

# build_rust WORK
build_rust() {
  local work=$1
  have_compiler "$JUDGE_RUSTC" "$BUILD_SOURCE" "$work" || return
  case $BUILD_ROLE in
    attempt) build_rust_attempt "$work" ;;
    helper) build_rust_helper "$work" ;;
    tool) build_rust_tool "$work" ;;
  esac
}

# build_rust_attempt WORK
build_rust_attempt() {
  local work=$1 flags=() settings
  # The user's RUST_EDITION comes before the judge's.
  local edition=${RUST_EDITION:-${BUILD_EDITION:-2021}}
  [ -z "${DENY_WARNINGS:-}" ] || flags+=(-D warnings)
  if [ -n "$BUILD_DEBUG" ]; then
    flags+=(-g -C opt-level=1 -C overflow-checks=on -C debug-assertions=on)
  else
    flags+=(-O -C strip=debuginfo)
  fi
  settings="$edition ${flags[*]} $BUILD_ONLINE_JUDGE"
  echo "$JUDGE_RUSTC_IDENTITY $settings" >"$work/recipe"
  cat "$work/$BUILD_COPY" >>"$work/recipe"
  cached "$BUILD_SOURCE $JUDGE_RUSTC $settings" "$BUILD_SOURCE" "$work" compile_rust_alone "$edition" "${flags[@]}"
}

# The judge's build leaves a processor idle, and a first check of all problems has to build their
# solutions too. So this fills the cache with them until the judge is there. Call it in a subshell.
# shellcheck disable=SC2317 # Other functions call `compile`.
build_solutions_ahead() {
  local work=$COMMON_SCRATCH/ahead main
  compile() {
    "$@"
  }
  for main in "$COMMON_ROOT"/problems/*/src/main.rs; do
    [ ! -e "$JUDGE_PROGRAM" ] || return 0
    rm -rf "$work"
    mkdir -p "$work/out"
    cp "$main" "$work"
    BUILD_SOURCE=$main BUILD_COPY=main.rs BUILD_DEBUG='' BUILD_EDITION='' BUILD_ONLINE_JUDGE=1 build_rust_attempt "$work"
  done
}

# compile_rust_alone EDITION FLAG...: in WORK.
compile_rust_alone() {
  local edition=$1
  shift
  if [ "$edition" = 2024 ] && ! "$JUDGE_RUSTC" --edition 2024 --print sysroot >/dev/null 2>&1; then
    echo "this rustc has no edition 2024, so it is built as 2021; the judge may differ" >out/notes
    edition=2021
  fi
  unset ONLINE_JUDGE
  [ -z "$BUILD_ONLINE_JUDGE" ] || export ONLINE_JUDGE=1
  compile "$JUDGE_RUSTC" --crate-name main --edition "$edition" "$BUILD_COPY" "$@" --emit link=out/program,dep-info=files-read || return
  refuse_foreign_files files-read
}

# build_rust_helper WORK [FLAG...]: adds to what WORK/recipe may hold already.
build_rust_helper() {
  local work=$1
  shift
  echo "$JUDGE_RUSTC_IDENTITY $BUILD_SOURCE $*" >>"$work/recipe"
  cat "$work/$BUILD_COPY" >>"$work/recipe"
  cached "$BUILD_SOURCE $JUDGE_RUSTC helper $*" "$BUILD_SOURCE" "$work" compile_rust_helper "$@"
}

# compile_rust_helper FLAG...: in WORK.
compile_rust_helper() {
  compile "$JUDGE_RUSTC" --crate-name main --edition 2021 -O -C strip=debuginfo "$BUILD_MAIN" "$@" \
    --emit link=out/program,dep-info=files-read || return
  files_in_rules <files-read >out/sources
}

# build_rust_tool WORK: it calls rustc itself, so that a new problem's tool needs no line in a manifest.
build_rust_tool() {
  local work=$1
  if ! build_libraries "$work"; then
    cat "$work"/*/out/log >"$work/out/log"
    return 2
  fi
  cp "$work/toolkit/recipe" "$work/recipe"
  build_rust_helper "$work" -C panic=abort --extern toolkit=toolkit/out/libtoolkit.rlib --extern judge=judge/out/libjudge.rlib -L judge/out
}

# build_libraries WORK
build_libraries() {
  local work=$1
  build_library judge "$work/judge" || return
  mkdir "$work/toolkit" || return
  cp "$work/judge/recipe" "$work/toolkit" || return
  build_library toolkit "$work/toolkit" --extern judge=../judge/out/libjudge.rlib
}
