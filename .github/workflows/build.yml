name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # Debian 12 is the oldest system that the .deb should install on. The zip for Windows is cross-built here too.
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # ThreadSanitizer has to turn address randomisation off.
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2 # With which ./run installs emscripten.
        with:
          init-shell: none
      - run: .ci/run
      - run: ./run package
      - run: .ci/port windows
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: build/packages/*

  # For a tag, once Pages is turned on for the repository and its variable PUBLISH_SITE is "true".
  site:
    if: startsWith(github.ref, 'refs/tags/') && vars.PUBLISH_SITE == 'true'
    needs: linux
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: linux-and-windows
      - run: unzip twolayergo-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4

  ports:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      matrix:
        port: [arm64, clang]
    steps:
      - uses: actions/checkout@v4
      - run: .ci/port ${{ matrix.port }}

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2 # For hb-subset and rsvg-convert.
        with:
          environment-name: tools
          create-args: harfbuzz librsvg
          init-shell: cmd.exe
      - run: .\run.cmd test -E window # These machines have no OpenGL 3.3.
        shell: cmd /C call {0}

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: ./run test
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, ports, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{linux-and-windows,macos}"
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
