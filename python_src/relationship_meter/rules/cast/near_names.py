"""The name that a writer probably meant."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

_MOST_SEARCHES: Final = 50


class NearNames:
    """A search reads every known name, so only the first few mistakes of a sheet get a hint."""

    def __init__(self, known: Collection[str], nearness: float) -> None:
        self._by_folded = {fold_id(name): name for name in reversed(list(known))}
        self._nearness = nearness
        self._found: dict[str, str] = {}

    def nearest(self, name: str) -> str:
        """Empty if none is near."""
        folded = fold_id(name)
        if folded in self._by_folded:
            return self._by_folded[folded]
        if folded not in self._found and len(self._found) < _MOST_SEARCHES:
            import difflib  # It is slow to import, and a good sheet does not need it.

            near = difflib.get_close_matches(folded, self._by_folded, 1, self._nearness)
            self._found[folded] = self._by_folded[near[0]] if near else ""
        return self._found.get(folded, "")


def fold_id(name: str) -> str:
    if not name.isascii():
        import unicodedata

        name = unicodedata.normalize("NFKC", name)
    return name.casefold()
