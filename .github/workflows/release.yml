name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
        include:
          # Debian 12, so that the program asks for an older C library.
          - os: ubuntu-latest
            container: rust:1.95.0-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2-dev pkg-config
      - run: cargo xtask dist native
      - name: Check that it starts
        run: target/release/geo-vermonter where 44.2601,-72.5754
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ runner.os }}
          path: dist/geo-vermonter-*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - name: Link About to this repository
        run: jq --arg url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" '{source_url:$url} + .' web/config.json >"$RUNNER_TEMP/config.json"
      - run: cargo xtask dist web --config "$RUNNER_TEMP/config.json"
      - uses: actions/upload-artifact@v7
        with:
          name: archive-web
          path: dist/geo-vermonter-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: built-site
          path: dist/web
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  server:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
        include:
          # Debian 12, so that the program asks for an older C library.
          - os: ubuntu-latest
            container: rust:1.95.0-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v7
        with:
          name: built-site
          path: dist/web
      - run: cargo xtask dist server --site dist/web
      - name: Check that it starts
        run: target/release/geo-vermonter-server --version
      - uses: actions/upload-artifact@v7
        with:
          name: archive-server-${{ runner.os }}
          path: dist/geo-vermonter-*
          if-no-files-found: error

  site:
    if: github.ref == 'refs/heads/main'
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  archives:
    if: github.ref_type == 'tag'
    needs: [native, web, server]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" geo-vermonter-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
