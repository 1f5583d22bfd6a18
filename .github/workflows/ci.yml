name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust, current and as old as a judge's
        run: |
          rustup toolchain install stable --profile minimal --component rustfmt,clippy
          rustup toolchain install 1.63.0 --profile minimal
          rustup default stable
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: linters
          create-args: -c conda-forge actionlint shellcheck
          init-shell: none
      - name: Put the linters on PATH
        run: echo "$MAMBA_ROOT_PREFIX/envs/linters/bin" >>"$GITHUB_PATH"
      # online-judge-tools 11.5.1 imports distutils, which Python 3.12 dropped.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: pip install online-judge-tools==11.5.1
      - if: runner.os == 'Linux'
        run: pip install problemtools==1.20260907
      - name: Install clang's own library, as on a Mac
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y clang libc++-dev libc++abi-dev libclang-rt-dev
      - run: scripts/test.sh

  cargo-compete:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: cache
        uses: actions/cache@v5
        with:
          path: ~/.cargo/bin/cargo-compete
          key: cargo-compete-0.10.7-${{ runner.os }}-${{ runner.arch }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install cargo-compete --version 0.10.7 --locked
      - run: cargo compete --help
      # With CI empty, the absence of oj is a skip; the other job covers oj.
      - run: scripts/tests/other-runners.sh && scripts/tests/new-problem.sh
        env:
          CI: ""
