"""The `--platform` option's values."""

from enum import StrEnum

from relationship_meter.cli.builder.platforms import PLATFORMS, WEB, Platform
from relationship_meter.cli.builder.web import python
from relationship_meter.cli.console import CommandError, say


class PlatformChoice(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"
    MACOS = "macos"
    WEB = "web"
    ALL = "all"


def chosen_platforms(choices: list[PlatformChoice]) -> list[Platform]:
    """Those that are named. `all` is all that this machine can build, and says if that is fewer."""
    everything = PlatformChoice.ALL in choices
    chosen = [platform for name, platform in PLATFORMS.items() if everything or name in choices]
    if everything and PlatformChoice.WEB not in choices:
        try:
            python.libraries(threads=False)
        except (CommandError, OSError) as error:
            say(f"The web is left out, as this machine could not build for it: {error}", "yellow")
            chosen.remove(WEB)
    return chosen
