# A tag such as v2.0.0 builds the packages and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2022, package: cardsuite-setup.exe }
          # A .deb needs libraries at least as new as its builder's, and the runner's are newer than Debian 12's.
          - { system: ubuntu-24.04, container: "debian:12", package: cardsuite_*.deb }
          # A Mac's bundle runs only on the processor that it was built on.
          - { system: macos-15, package: cardsuite-*-macos-arm64.zip }
          - { system: macos-15-intel, package: cardsuite-*-macos-x86_64.zip }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install --yes dpkg-dev git libpython3.11 python-is-python3 python3-venv
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python start.py test -q -n auto
      - run: python start.py package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/${{ matrix.package }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum cardsuite* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes cardsuite* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
