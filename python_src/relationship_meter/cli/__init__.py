"""The command line: builds, installs and packages the addon. Games never ship it."""

import sys

_EXTRA_MODULES = {"filelock", "platformdirs", "rattler", "rich", "truststore", "typer"}


def main(program: str = "relationship-meter") -> None:
    """Run the command named in `sys.argv`."""
    try:
        from relationship_meter.cli.app import run

        run(program)
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA_MODULES:
            raise
        sys.exit(
            f"error: this command needs the `godot` extra ({error.name} is missing). Install the "
            'package again with it: pip install ".[godot]" in a clone, or '
            'pip install "WHEEL_FILE[godot]".'
        )
