"""An opt-in conversation with a real model. docs/guides/language-models.md says how to run it."""

import os
from pathlib import Path

import pytest


@pytest.mark.skipif(
    not (os.environ.get("CHAT_BASE_URL") and os.environ.get("CHAT_MODEL")),
    reason="set CHAT_BASE_URL and CHAT_MODEL to a chat server of your own",
)
@pytest.mark.parametrize("test", ["test_five_axes", "test_companion"])
@pytest.mark.parametrize("stream", ["0", "1"], ids=["whole", "streamed"])
def test_five_turns(root_project, test, stream):
    script = Path(__file__).with_name("real_model.gd")
    report = root_project.run_tests(script, tests=[test], env={"CHAT_STREAM": stream})
    print(report.output(test))
    report.check()
