#!/usr/bin/env bash
# Builds every exported file with warnings denied, and runs its cases, on the compilers and editions
# that judges use. OLD_RUSTC may name rustc 1.63; otherwise rustup's or the system's is taken.
# A problem opts out by changing rust-version in its manifest.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

find_old_rustc() {
  local candidate
  for candidate in "${OLD_RUSTC:-}" "${RUSTUP_HOME:-$HOME/.rustup}"/toolchains/1.63*/bin/rustc /usr/bin/rustc; do
    if [[ $("$candidate" --version 2>/dev/null) == 'rustc 1.63.'* ]]; then
      echo "$candidate"
      return
    fi
  done
}

compilers=(rustc:2015 rustc:2018 rustc:2021)
if rustc --help -v | grep -q 2024; then
  compilers+=(rustc:2024)
else
  have rustc-2024 'a rustc with edition 2024'
fi
old=$(find_old_rustc)
if have "${old:-rustc-1.63}" 'rustc 1.63'; then
  compilers+=("$old:2015" "$old:2018" "$old:2021")
fi

# compiler_for BUILD: sets $compiler and $edition. An edition changes what compiles, and not how it is
# optimised. So each compiler optimises under one of them alone, which saves most of the time.
compiler_for() {
  compiler=${1%:*}
  edition=${1##*:}
  [ "$edition" != 2021 ] || return 0
  fixture "unoptimised-$(cksum <<<"$compiler" | tr ' ' -)" "for word; do shift; [ \"\$word\" = -O ] || set -- \"\$@\" \"\$word\"; done
exec '$compiler' \"\$@\""
  compiler=$fixture
}

for problem in $(all_problems); do
  package=$root/problems/$problem
  grep -q '^rust-version = "1.63"' "$package/Cargo.toml" || continue
  for format in $(judges_of "$problem" | cut -d ' ' -f 2 | sort -u); do
    for build in "${compilers[@]}"; do
      compiler_for "$build"
      run env RUSTC="$compiler" RUST_EDITION="$edition" DENY_WARNINGS=1 \
        "$root/scripts/export.sh" "$problem" --format "$format" --time-factor 60
      size=${#output}
      output=''
      expect "$problem $format on $build" 0
    done
    assert "$problem is under 64 KB" [ "$size" -lt 64000 ]
  done
  for file in "$package"/{examples/textbook.rs,lessons/*.rs}; do
    [ -f "$file" ] || continue
    for build in "${compilers[@]}"; do
      compiler=${build%:*}
      edition=${build##*:}
      run "$compiler" --edition "$edition" -D warnings --crate-name main --emit metadata --out-dir "$scratch" "$file"
      expect "${file#"$root"/} on $build" 0
    done
  done
done

for build in "${compilers[@]}"; do
  run "${build%:*}" --edition "${build##*:}" -D warnings --emit metadata --out-dir "$scratch" "$root/scripts/template/main.rs"
  expect "a new problem's main.rs on $build" 0
done

# A user's only Rust may be that old.
if [ -n "$old" ]; then
  run "$old" --edition 2021 -D warnings --crate-name judge --crate-type lib --emit metadata --out-dir "$scratch" "$root/scripts/judge/src/lib.rs"
  expect 'the judge on rustc 1.63' 0
  for file in "$root"/scripts/{toolkit/src/lib.rs,judge/src/bin/*/main.rs}; do
    [ -f "$file" ] || continue
    run "$old" --edition 2021 -D warnings -A dead_code --crate-type lib --emit metadata --out-dir "$scratch" \
      --extern "judge=$scratch/libjudge.rmeta" "$file"
    expect "${file#"$root"/} on rustc 1.63" 0
  done
fi

finish
