name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last one is the default.
          python-version: |
            pypy3.10
            3.12
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --component clippy
          rustup default stable

      - name: The README's commands
        run: |
          cargo run --bin p5213 < testdata/5213/basic.in
          cargo run --example p1181 < testdata/1181/basic.in
          cargo test
          cargo judge export examples/p5213.rs
          cargo judge new 1000
          printf '1 2\n.\n3\n.\n' | cargo judge add 1000 basic
          cargo judge test 1000
          cargo judge export 1000
          cargo judge list
      - name: The README's command for PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: Get-Content testdata/5213/basic.in | cargo run --bin p5213

      - name: The tools' tests
        run: cargo test --locked --workspace --exclude boj --no-fail-fast

  paste:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust, and the judge's compiler
        run: |
          rustup toolchain install stable 1.73.0 --profile minimal
          rustup default stable
          echo "BOJ_RUSTC=$(rustup which --toolchain 1.73.0 rustc)" >> "$GITHUB_ENV"
      - name: Each file compiles alone, with the judge's command
        working-directory: ${{ runner.temp }}
        run: |
          for id in 1181 11650 11724 11729 5213; do
            cp "$GITHUB_WORKSPACE/src/bin/p$id.rs" Main.rs
            "$BOJ_RUSTC" --edition 2021 -O -o Main Main.rs
          done
      - name: Built by that compiler, each passes its cases
        run: 'cargo test --test solutions ::testdata::'

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # A fixed version, since each new Clippy brings new warnings.
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: cargo +1.95 fmt --all --check
      - run: cargo +1.95 clippy --locked --workspace --all-targets -- -D warnings

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.86 --profile minimal
      - run: cargo +1.86 build --locked --workspace --all-targets
