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

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.86 --profile minimal
      - run: cargo +1.86 build --locked --workspace --all-targets
