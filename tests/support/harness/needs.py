"""What becomes of a test that needs something which this machine lacks."""

import os

import pytest


def lacking(advice):
    """Skips the test, with one line on what to install. CI never skips: there it fails."""
    if os.environ.get("CI"):
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)
