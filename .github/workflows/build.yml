name: Test and build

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

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y --no-install-recommends <packaging/debian-packages.txt
      - run: python -m pip install -e '.[dev]'
      - run: keyboard-app get-model
      - run: pytest

  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on no older system than the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y --no-install-recommends <packaging/debian-packages.txt
      - if: runner.os == 'Windows'
        run: command -v iscc || choco install innosetup --yes --no-progress
      - run: python packaging/build.py
      - run: pipx run twine check --strict dist/*.whl dist/*.tar.gz
      - name: Start the wheel and the built app
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} python packaging/start_built.py
      - uses: actions/upload-artifact@v5
        with:
          name: keyboard-app-${{ runner.os }}
          path: dist/
          compression-level: 0
