"""What each kind of player does in one day."""

from __future__ import annotations

from .player import PLAIN_GIFT, Player

_DEVOTED_DEEDS = 4
_CASUAL_INTERVAL = 3
_SPAMMED_GIFTS = 20

DESCRIPTIONS = {
    "devoted": f"Comes every day, with the best gift and the {_DEVOTED_DEEDS} best deeds.",
    "casual": f"Comes every {_CASUAL_INTERVAL} days, with a plain gift and one good deed.",
    "gift_spammer": f"Comes every day, with up to {_SPAMMED_GIFTS} gifts and nothing else.",
    "leaver": "Is devoted until the highest tier or half time, then never comes back.",
}


def devoted(player: Player) -> None:
    if player.day == 1:
        player.share_a_memory()
    player.do(("visit", ()))
    player.do_best(player.deeds(), _DEVOTED_DEEDS)
    player.do_best(player.gifts(), 1)


def casual(player: Player) -> None:
    """Does not know the character's tastes, and shares no memory to recall."""
    if (player.day - 1) % _CASUAL_INTERVAL == 0:
        player.do(("visit", ()))
        player.do_best(player.deeds(), 1)
        player.do_best([PLAIN_GIFT], 1)


def gift_spammer(player: Player) -> None:
    player.do(("visit", ()))
    player.do_best(player.gifts(), _SPAMMED_GIFTS)
