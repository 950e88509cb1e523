"""Rules and receipts as a client may see them: with no secret, and no opinion of anyone else."""

from __future__ import annotations

from functools import lru_cache

from ..definitions.personality import Personality, fold
from ..definitions.settings import Settings
from ..model.receipt import Receipt


def tags_of(target: Settings | None) -> frozenset[str]:
    return frozenset(map(fold, target.character_tags if target else ()))


@lru_cache(maxsize=1024)
def public_rules(settings: Settings, target_tags: frozenset[str]) -> Settings:
    """Attitudes to tags that the target lacks would say what the character thinks of others."""
    personality = _public_personality(settings.personality, target_tags)
    if personality is settings.personality:
        return settings
    return settings.replace(personality=personality)


def public_receipt(receipt: Receipt) -> Receipt:
    """A `sides` line is a witness's opinion of the victim, so it is added into the base line."""
    if receipt.kind != "witness":
        return receipt
    sides = {axis: amount for axis, cause, amount in receipt.entries if cause == "sides"}
    if not sides:
        return receipt
    public = receipt.copy()
    public.base_axis, public.base_amount, public.more = "", 0, None
    for axis, cause, amount in receipt.entries:
        if cause != "sides":
            public.add(axis, cause, amount + (sides.pop(axis, 0) if cause == "base" else 0))
    return public


def _public_personality(own: Personality | None, tags: frozenset[str]) -> Personality | None:
    if own is None or not any(each.secrets or each.attitudes for each in own.lineage):
        return own
    attitudes = {tag: amount for tag, amount in own.attitudes.items() if fold(tag) in tags}
    inherits = _public_personality(own.inherits, tags)
    return own.replace(secrets=(), attitudes=attitudes, inherits=inherits)
