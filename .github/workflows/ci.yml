name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  web:
    runs-on: ubuntu-latest
    container: rust:1.95-trixie
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install --yes chromium libxcursor1 nodejs npm xvfb
      - run: rustup target add wasm32-unknown-unknown && rustup component add clippy
      - run: cargo clippy --locked --package skiffwick-frontend-macroquad --target wasm32-unknown-unknown -- -D warnings
      # The date is of no account here, and git distrusts a checkout that is mounted into a container.
      - run: SOURCE_DATE_EPOCH=0 cargo xtask dist --web
      - run: npm ci && xvfb-run --auto-servernum npm test
        working-directory: tests/web

  dependencies:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
