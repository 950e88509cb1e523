"""Runs tests in real Godot. tests/README.md is the manual."""
