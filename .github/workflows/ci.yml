# Packages are built on Linux, then installed and tried on the real systems. A tag such as v0.2.0 drafts a release of them.
name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Give Windows a software OpenGL, since runners have no graphics card
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - run: scripts/test && scripts/test -m slow && scripts/test tests/window
        env:
          PYTHONUTF8: "1" # The tests write their own files with no encoding.

  package:
    strategy:
      fail-fast: false
      matrix:
        target: [windows, macos, linux, linux-arm64]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/

  install:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: windows, runner: windows-2025 }
          - { target: macos, runner: macos-15 }
          - { target: linux, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.target }}
      - if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item Playshelf-*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          "PLAYSHELF=$env:LOCALAPPDATA\Programs\Playshelf\bin\playshelf.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          ditto -x -k Playshelf-*-macos.zip /Applications
          echo PLAYSHELF=/Applications/Playshelf.app/Contents/MacOS/Playshelf >> "$GITHUB_ENV"
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./playshelf_*.deb
          echo PLAYSHELF=playshelf >> "$GITHUB_ENV"
      - name: Play every activity
        run: |
          "$PLAYSHELF" doctor
          "$PLAYSHELF" list --json | jq --raw-output '.activities[].id' | tr -d '\r' > activities
          test -s activities
          xargs -n 1 "$PLAYSHELF" selftest < activities
      - name: Check that the app's seal holds after it has run
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict --verbose /Applications/Playshelf.app

  release:
    if: github.ref_type == 'tag'
    needs: [linux, test, install]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
