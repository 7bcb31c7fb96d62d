name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"
  QT_LIBRARIES: >-
    libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 libglib2.0-0 libxcb-cursor0
    libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libwayland-cursor0
    libwayland-egl1 libgssapi-krb5-2

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_LIBRARIES"
      - name: Install
        run: |
          python -m pip install --upgrade pip
          python -m pip install --constraint requirements.lock --editable . --group dev
      - run: python -m mypy
      - run: python -m pytest -n auto

  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
        include:
          # A Linux bundle needs the glibc that it was built with. An image outlasts its runners.
          - system: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    env:
      TURNCOAT_GLIBC: "2.35"
      TURNCOAT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      TURNCOAT_MAINTAINER: ${{ vars.TURNCOAT_MAINTAINER }}
    steps:
      - name: Install Python's and Qt's system libraries, and the checkers
        if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive xargs apt-get install -y ca-certificates libexpat1 \
            libicu70 libsqlite3-0 dpkg-dev patchelf desktop-file-utils xauth xvfb <<<"$QT_LIBRARIES"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"

      - run: python packaging/build.py

      - name: Install, self-test and remove the .deb, and self-test the archive
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          desktop-file-validate /usr/share/applications/turncoat.desktop
          xvfb-run -s "-screen 0 1600x1000x24" turncoat self-test
          apt-get purge -y turncoat
          mkdir "$RUNNER_TEMP/portable"
          tar -xf dist/*.tar.xz --strip-components=1 -C "$RUNNER_TEMP/portable"
          "$RUNNER_TEMP/portable/turncoat" self-test
      - name: Install, self-test and remove
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Finish($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru
            if ($process.ExitCode) { throw "$program gave $($process.ExitCode)." }
          }
          $folder = "$env:ProgramFiles\Turncoat"
          Finish (Get-Item dist\*-setup.exe).FullName /S
          & "$folder\turncoat.com" self-test
          if ($LASTEXITCODE) { throw "The self-test has failed." }
          Finish "$folder\Turncoat.exe" self-test
          Finish "$folder\Uninstall.exe" /S
          if (Test-Path "$folder\_internal") { throw "The uninstaller has left the program." }
      - name: Self-test the app in the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          "$RUNNER_TEMP/image/Turncoat.app/Contents/MacOS/turncoat" self-test

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Attach the packages to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          ls turncoat_"${GITHUB_REF_NAME#v}"_*.deb # The tag must be the app's version.
          packages=(./*)
          sha256sum "${packages[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Turncoat ${GITHUB_REF_NAME#v}" \
            --notes "docs/install.md says how to install these." "${packages[@]}" SHA256SUMS
