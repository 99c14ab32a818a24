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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, because the binary needs the glibc that it was built with, or a later one.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      NAME: minesweeper-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - name: Keep the line endings of fixtures and assets
        run: git config --global core.autocrlf false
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
      - name: Install ssh for the tests
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y openssh-client
      - run: cargo test --locked
      - run: cargo build --locked --profile dist
      - name: Make the archive
        run: |
          mkdir -p out "$NAME/completions"
          cp -R README.md LICENSE docs packaging/minesweeper{.1,-club.service} "$NAME"
          cp packaging/{minesweeper.bash,_minesweeper,minesweeper.fish} "$NAME/completions"
          if [[ $RUNNER_OS == Windows ]]; then
            cp target/dist/minesweeper.exe "$NAME"
            7z a "out/$NAME.zip" "$NAME"
          else
            cp target/dist/minesweeper "$NAME"
            tar czf "out/$NAME.tar.gz" "$NAME"
          fi
      - name: Make the Debian package
        if: runner.os == 'Linux'
        run: |
          cargo install --locked cargo-deb --version 3.8.0
          cargo deb --profile dist --no-build --no-strip --output out/
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: out/
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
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
