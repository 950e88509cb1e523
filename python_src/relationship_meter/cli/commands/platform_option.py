"""The `--platform` option's values."""

from enum import StrEnum

from relationship_meter.cli.builder.platforms import PLATFORMS, Platform


class PlatformChoice(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"
    MACOS = "macos"
    ALL = "all"


def chosen_platforms(choices: list[PlatformChoice]) -> list[Platform]:
    everything = PlatformChoice.ALL in choices
    return [platform for name, platform in PLATFORMS.items() if everything or name in choices]
