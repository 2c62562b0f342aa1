# Pushing a tag such as v0.1.0 builds every download and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The same commit gives the same bytes only with the same compiler.
  RUSTUP_TOOLCHAIN: 1.100.1

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The tag is the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Licences and advisories
        uses: EmbarkStudios/cargo-deny-action@v2
        with:
          rust-version: ${{ env.RUSTUP_TOOLCHAIN }}

  dist:
    needs: check
    strategy:
      matrix:
        include:
          # An old system, because the programs will need its C library or a later one.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.100-bookworm" }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-latest, target: wasm32-unknown-unknown }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target ${{ matrix.target }}
      - if: matrix.container
        run: |
          .ci/apt-install libudev-dev
          # The downloads get the commit's date, and git distrusts a checkout that is mounted into a container.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: cargo xtask dist --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/skiffwick*
          if-no-files-found: error

  release:
    needs: dist
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum skiffwick* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Skiffwick ${GITHUB_REF_NAME#v}" SHA256SUMS skiffwick*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
