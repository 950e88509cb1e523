"""Finding the texts that are about the same thing as a message, in any script.

There is no dictionary and no list of stop words. A word is uncommon if few of the texts have it.
"""

from __future__ import annotations

import math
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import Final

# Alphabets that are written without spaces: Thai to Burmese, Khmer, the Tai scripts to Balinese,
# and Javanese.
_UNSPACED: Final = ((0x0E00, 0x109F), (0x1780, 0x17FF), (0x1950, 0x1B7F), (0xA980, 0xA9DF))
_SHORTEST_STEM: Final = 3
_LONGEST_ENDING: Final = 3
_LONGEST_PREFIX: Final = 2
# For a part of a word, and for a word as short as "is", which is more likely to match by chance.
_WEAK: Final = 0.4


def most_related(texts: list[str], message: str, count: int) -> list[int]:
    """The indexes of up to `count` texts that share uncommon words with `message`, best first."""
    wanted = _terms(message)
    shared = [sorted(_terms(text).keys() & wanted.keys()) for text in texts]
    uses = Counter(term for terms in shared for term in terms)
    weights = {
        term: wanted[term] * math.log(1 + len(texts) / used)
        for term, used in uses.items()
        if used <= max(len(texts) // 4, 3)
    }
    left = {
        index: [term for term in terms if term in weights] for index, terms in enumerate(shared)
    }
    found: list[int] = []
    while left and len(found) < count:
        score, best = max([(sum(map(weights.__getitem__, left[each])), each) for each in left])
        if not score:
            break
        found.append(best)
        # So that one subject of the message does not take every place.
        for term in left.pop(best):
            weights[term] /= 4
    return found


def _terms(text: str) -> dict[str, float]:
    """The words of a text and their parts, each with how much a match of it counts."""
    terms: dict[str, float] = {}
    for script, letters in groupby(unicodedata.normalize("NFKC", text).casefold(), _script):
        run = "".join(letters)
        if script == "spaced":
            _add_weak(terms, _stems(run))
            terms[run] = 1.0 if len(run) >= _SHORTEST_STEM else _WEAK
        elif script == "kana":
            _add_weak(terms, _slices(run, 2) + _slices(run, 3))
        elif script == "ideographs":
            terms.update(dict.fromkeys(_slices(run, 1) + _slices(run, 2), 1.0))
        elif script == "unspaced":
            _add_weak(terms, _slices(run, 3) + _slices(run, 4))
    return terms


def _add_weak(terms: dict[str, float], parts: list[str]) -> None:
    for part in parts:
        terms.setdefault(part, _WEAK)


def _stems(word: str) -> list[str]:
    """The word less a short ending, so that "dogs" finds "dog"."""
    # Arabic and Hebrew also join "the" and "and" to the front of a word.
    has_prefixes = unicodedata.bidirectional(word[0]) in ("R", "AL")
    return [
        word[start:end]
        for start in range(_LONGEST_PREFIX + 1 if has_prefixes else 1)
        for end in range(len(word) - _LONGEST_ENDING, len(word) + 1)
        if end - start >= _SHORTEST_STEM
    ]


def _slices(run: str, size: int) -> list[str]:
    """Where no space shows the end of a word, any few letters in a row may be one."""
    return [run[start : start + size] for start in range(len(run) - size + 1)]


@lru_cache(4096)
def _script(letter: str) -> str:
    """How the letter's script makes words; "" for what stands between words."""
    if unicodedata.category(letter)[0] not in "LMN":
        return ""
    if "\u3040" <= letter <= "\u30ff":
        return "kana"
    # Hangul too: its words have spaces, but grammar is joined to them, and many are one syllable.
    if unicodedata.east_asian_width(letter) == "W":
        return "ideographs"
    is_unspaced = any(first <= ord(letter) <= last for first, last in _UNSPACED)
    return "unspaced" if is_unspaced else "spaced"
