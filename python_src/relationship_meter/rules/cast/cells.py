"""The text of one cell, as the value that a writer means by it."""

from __future__ import annotations

import re
from typing import Final

from ..base.errors import RelationshipError, show

NOTHING: Final = ("-", "–", "—")
"""A cell that holds only a dash takes nothing from the defaults."""

_YES: Final = ("true", "yes", "y", "on", "x", "1", "wahr", "vrai", "verdadero", "verdadeiro")
_NO: Final = ("false", "no", "n", "off", "0", "falsch", "faux", "falso")
_TASTE_WORDS: Final = {
    "loved": ("love", "loves"),
    "liked": ("like", "likes"),
    "neutral": (),
    "disliked": ("dislike", "dislikes"),
    "hated": ("hate", "hates"),
}
_TASTES: Final = {word: taste for taste, words in _TASTE_WORDS.items() for word in (taste, *words)}
_FORMULA_ERROR: Final = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|Err:5\d\d")
_PLAIN_NUMBER: Final = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?")
_GROUPED_NUMBER: Final = re.compile(
    r"([-+]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?"
)
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_ENTRY: Final = r'[ \t]*(?:["“]([^"“”]*)["”][ \t]*(?=[{0}]|\Z)|([^{0}]*))(?:[{0}]|\Z)'
_NAME: Final = re.compile(_ENTRY.format(r";|,\r\n\v"))
_SENTENCE: Final = re.compile(_ENTRY.format(r";|\r\n\v"))
_BETWEEN_AMOUNTS: Final = re.compile(r"[;|\r\n\v]|(?<!\d),|,(?!\d)")
_AMOUNT: Final = re.compile(r"(.+)[:=]([^:=]+)")


def refuse_formula_error(text: str) -> None:
    if _FORMULA_ERROR.fullmatch(text):
        raise RelationshipError(f"{show(text)} is a formula's error. Mend the formula.")


def flag(text: str) -> bool:
    word = text.casefold()
    if word not in _YES + _NO:
        raise RelationshipError(f"{show(text)} is neither yes nor no. Write true or false.")
    return word in _YES


def taste_named(text: str) -> str:
    """The taste that a word such as 'Loves' names. Empty if it names none."""
    return _TASTES.get(text.casefold(), "")


def taste(text: str) -> str:
    if not taste_named(text):
        raise RelationshipError(
            f"{show(text)} is no taste. Write one of {', '.join(_TASTE_WORDS)}."
        )
    return taste_named(text)


def number(text: str, *, is_share: bool, separator: str) -> float:
    """A point or a comma marks decimals. A share can be a percentage."""
    digits = text.replace("−", "-")
    if is_share and digits.endswith("%"):
        return number(digits[:-1].rstrip(), is_share=False, separator=separator) / 100
    if unclear := _THOUSANDS_OR_DECIMALS.fullmatch(digits):
        mark = unclear[1]
        # Where commas part the cells, the decimal mark is the point.
        if (mark, separator) != (".", ","):
            whole, decimal = digits.replace(mark, ""), float(digits.replace(mark, "."))
            raise RelationshipError(
                f"{show(text)} could mean {whole} or {decimal:g}. "
                "Write it with no thousands separator, or with more or fewer than three decimals."
            )
    if _PLAIN_NUMBER.fullmatch(digits):
        return float(digits.replace(",", "."))
    if grouped := _GROUPED_NUMBER.fullmatch(digits):
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    raise RelationshipError(f"{show(text)} is not a number. Write one such as 12 or -0.5.")


def names(text: str) -> list[str]:
    """Quotation marks keep a name that has a comma in it whole."""
    return _split(_NAME, text)


def sentences(text: str) -> list[str]:
    """A list of prose, in which a comma is only a comma."""
    return _split(_SENTENCE, text)


def amounts(text: str, *, is_share: bool, separator: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for entry in filter(None, map(str.strip, _BETWEEN_AMOUNTS.split(text))):
        pair = _AMOUNT.fullmatch(entry)
        if pair is None or ":" in pair[1].rpartition(" ")[0] or "," in pair[1]:
            raise RelationshipError(
                f"{show(entry)} is not a name and a number. Write them as in 'mercy: 6; greed: -4'."
            )
        name = pair[1].strip()
        if name in found:
            raise RelationshipError(f"{show(name)} is there twice. Keep one.")
        found[name] = number(pair[2].strip(), is_share=is_share, separator=separator)
    return found


def _split(entry: re.Pattern[str], text: str) -> list[str]:
    entries = ((quoted or bare).strip() for quoted, bare in entry.findall(text))
    return [each for each in entries if each]
