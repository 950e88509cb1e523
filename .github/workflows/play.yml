# Plays the village in Godot's official builds, and publishes a tag's zips.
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
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # None of these machines is Debian or has Godot, so this downloads the official release.
      - run: python dev.py demo --headless --playthrough
      - run: python dev.py doctor

  # Each supported version of Godot, on Linux and then in a browser on its official web templates.
  versions:
    strategy:
      fail-fast: false
      matrix:
        godot: ["4.5", "4.6.3", "4.7"]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Get Godot and its web templates
        working-directory: ${{ runner.temp }}
        env:
          GH_TOKEN: ${{ github.token }}
          VERSION: ${{ matrix.godot }}
        run: |
          editor="Godot_v$VERSION-stable_linux.x86_64"
          templates="Godot_v$VERSION-stable_export_templates.tpz"
          gh release download "$VERSION-stable" --repo godotengine/godot-builds --pattern "$editor.zip" --pattern "$templates"
          unzip -q "$editor.zip"
          echo "GODOT=$PWD/$editor" >> "$GITHUB_ENV"
          installed="$HOME/.local/share/godot/export_templates/$VERSION.stable"
          mkdir -p "$installed"
          unzip -q -j "$templates" 'templates/web_*' -d "$installed"
      - run: python dev.py demo --headless --playthrough
      # Chromium's sandbox needs user namespaces, which Ubuntu restricts.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python dev.py test tests/platforms -k plays_through --on chromium --on chromium-threads

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [village, versions]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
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
