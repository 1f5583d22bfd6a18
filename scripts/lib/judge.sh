# shellcheck shell=bash
# Builds scripts/judge and scripts/toolkit. This file sets JUDGE_*.
#
# It calls rustc itself. Cargo would take longer to see that nothing has changed than a whole check
# of one case does, and it stops at any problem's broken manifest. Nothing here is optimised, since
# that would make a first check four times as long. The recipes hold no path, so a workspace can be
# moved or copied.

# shellcheck source=cache.sh
. "$COMMON_ROOT/scripts/lib/cache.sh"

JUDGE_PROGRAM=$COMMON_ROOT/target/built/judge/program
# The crate's second program, for new.sh alone.
JUDGE_NEW_PROGRAM=$COMMON_ROOT/target/built/judge/new
JUDGE_RUSTC=${RUSTC:-rustc}
JUDGE_RUSTC_IDENTITY=''
JUDGE_IDENTIFYING_PID=''
# These make for the quickest build. The tests check the lints.
JUDGE_FLAGS=(--edition 2021 --cap-lints allow -C debug-assertions=off -C embed-bitcode=no -C panic=abort -C codegen-units=2)
# With less than this free, a failed build of the judge is put down to the disk.
JUDGE_NEEDS_KIB=65536

# need_judge [MEANWHILE]: the function MEANWHILE runs beside the build, if there is one.
need_judge() {
  # Asking rustup for the compiler's version takes as long as twenty cases, so that begins now.
  identify "$JUDGE_RUSTC" >"$COMMON_SCRATCH/rustc" 2>&1 &
  JUDGE_IDENTIFYING_PID=$!
  need_program "$JUDGE_PROGRAM" main.rs "$@"
}

# Call need_judge first.
need_new_program() {
  need_program "$JUDGE_NEW_PROGRAM" bin/new/main.rs
}

# need_program PROGRAM SOURCE [MEANWHILE]: builds it, unless it is there. It stays good whichever
# compiler has built it.
need_program() {
  local program=$1 source=$2 meanwhile=${3:-true} work=$COMMON_SCRATCH/judge-${1##*/} sums helper
  sums=$(sum_crate judge)
  if [ -x "$program" ] && [ -f "$program.sums" ] && [ "$sums" = "$(<"$program.sums")" ]; then
    return 0
  fi
  command -v "$JUDGE_RUSTC" >/dev/null || refuse "$JUDGE_RUSTC is needed for the scripts, and is not on PATH"
  identify_rustc
  "$meanwhile" >/dev/null 2>&1 &
  helper=$!
  if build_program "$program" "$source" "$work" "$sums"; then
    wait "$helper"
    return 0
  fi
  show_progress ''
  has_room_for_judge || fail 'the disk is full, so the judge could not be built'
  cat "$work/out/log" >&2
  fail 'scripts/judge does not compile'
}

# Sets $JUDGE_RUSTC_IDENTITY. Only the shell that has called need_judge can wait for it.
identify_rustc() {
  [ -z "$JUDGE_RUSTC_IDENTITY" ] || return 0
  wait "$JUDGE_IDENTIFYING_PID"
  JUDGE_RUSTC_IDENTITY=$(<"$COMMON_SCRATCH/rustc")
}

# sum_crate NAME: call it in a subshell.
sum_crate() {
  cd "$COMMON_ROOT/scripts/$1/src" || return
  shopt -s nullglob
  exec cksum ./*.rs ./*/*.rs ./*/*/*.rs ./*/*/*/*.rs
}

# build_program PROGRAM SOURCE WORK SUMS
build_program() {
  local program=$1 source=$2 work=$3 sums=$4 draft=$3/${1##*/}
  build_library judge "$work" || return
  "$JUDGE_RUSTC" "${JUDGE_FLAGS[@]}" -C strip=debuginfo --extern "judge=$work/out/libjudge.rlib" \
    "$COMMON_ROOT/scripts/judge/src/$source" -o "$draft" >"$work/out/log" 2>&1 || return
  echo "$sums" >"$draft.sums" || return
  mkdir -p "${program%/*}" || return
  mv "$draft" "$draft.sums" "${program%/*}"
}

has_room_for_judge() {
  local free
  {
    read -r _
    read -r _ _ _ free _
  } < <(df -P -k "$COMMON_SCRATCH")
  [ "$free" -ge "$JUDGE_NEEDS_KIB" ]
}

# build_library NAME WORK [FLAG...]: leaves WORK/out/libNAME.rlib, which only the same compiler can
# use. It adds to what WORK/recipe may hold already.
build_library() {
  local name=$1 work=$2
  shift 2
  mkdir -p "$work/out" || return
  echo "$JUDGE_RUSTC_IDENTITY" >>"$work/recipe" || return
  (sum_crate "$name") >>"$work/recipe"
  cached "$name-library" "the $name" "$work" "$JUDGE_RUSTC" "${JUDGE_FLAGS[@]}" "$@" \
    --crate-name "$name" --crate-type rlib --out-dir out "$COMMON_ROOT/scripts/$name/src/lib.rs"
}

# compile COMPILER ARGUMENT...: within bounds. It returns the codes of lib/build.sh.
compile() (
  exec_for_user "$JUDGE_PROGRAM" compile $$ "$@"
)
