name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Check that the tag is the package's version
        run: |
          id=$(cargo pkgid --locked)
          version=${id##*[#@]}
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version"
            exit 1
          fi
      - run: packaging/archive ${{ matrix.target }}
      - if: matrix.target == 'aarch64-unknown-linux-gnu'
        run: scripts/test-arm
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            target/packages/*.tar.gz
            target/packages/*.zip
          if-no-files-found: error

  debian:
    runs-on: ubuntu-24.04
    # The package needs the C library that it was built with, or a later one.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: packaging/deb
      - uses: actions/upload-artifact@v6
        with:
          name: debian
          path: target/packages/*.deb
          if-no-files-found: error

  publish:
    needs: [test, archive, debian]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: out
          merge-multiple: true
      - name: Attach the files to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" out/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" out/* --verify-tag --generate-notes
          fi
