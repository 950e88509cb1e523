# Plays the village in Godot's official release on each desktop system, and publishes a tag's zips.
name: Play

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  village:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # None of these machines is Debian or has Godot, so this downloads the official release.
      - run: python dev.py demo --headless --playthrough
      - run: python dev.py doctor

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: village
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # Naming the web makes a failure to build it an error. `all` alone would leave it out.
      - run: python dev.py package --platform all --platform web
      - name: Attach the zips
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" dist/*.zip --clobber
