name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # The archive needs the C library that it was built with, so that must not follow the runner.
          - system: ubuntu-latest
            container: rust:1.95-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- --deny warnings
      - run: cargo test --locked
      - name: Test the real window
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --no-install-recommends --yes libxcursor1 openbox pulseaudio \
            pulseaudio-utils python-is-python3 x11-xkb-utils x11-xserver-utils xclip xdotool xvfb
          cargo test --locked --test window -- --ignored
      # Every run makes one, so that a tag is not the first to find out that it cannot be made.
      - name: Make the archive
        run: python packaging/package.py --profile ${{ github.ref_type == 'tag' && 'dist' || 'dev' }}
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      WASI_SDK: wasi-sdk-27.0-x86_64-linux
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Get the toolchain
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-wasip1
          curl --fail --location "https://github.com/WebAssembly/wasi-sdk/releases/download/wasi-sdk-27/$WASI_SDK.tar.gz" |
            tar --extract --gzip --directory "$RUNNER_TEMP"
          echo "WASI_SDK_PATH=$RUNNER_TEMP/$WASI_SDK" >>"$GITHUB_ENV"
      - run: web/build
      # The tests compare the page with the desktop's program.
      - run: cargo build --locked
      - run: npm run check && npm test
        working-directory: web
      - run: python3 packaging/notices.py wasm32-wasip1 target/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
