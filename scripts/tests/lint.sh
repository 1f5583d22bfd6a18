#!/usr/bin/env bash
# Runs rustfmt, clippy, shellcheck and actionlint.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2
cd "$root" || exit 1

# rustup has a launcher on PATH even for a component that is not installed.
have_component() {
  cargo "$1" --version >/dev/null 2>&1 && return 0
  have "missing-$1" "cargo $1"
}

packages=()
for name in scripts-judge toolkit $(all_problems); do
  packages+=(--package "$name")
done

if have_component fmt; then
  run cargo fmt "${packages[@]}" --check
  expect rustfmt 0
fi
if have_component clippy; then
  run cargo clippy --offline --quiet "${packages[@]}" --all-targets -- -D warnings
  expect clippy 0
fi
if have shellcheck; then
  run shellcheck scripts/*/*.sh scripts/lib/*/*.sh .ci/run
  expect shellcheck 0
  # Only a whole command, with all that it sources, shows whether a shared variable is ever set.
  run shellcheck --check-sourced --enable=check-unassigned-uppercase scripts/*.sh
  expect 'shellcheck on the commands' 0
fi
if have actionlint; then
  run actionlint .github/workflows/*.yml
  expect actionlint 0
fi

finish
