"""The difference between two pieces of plain data, so that a deed does not resend a history.

A dictionary's patch has the keys that changed, with null for one that is gone. A list's is a script
that makes the new list: n keeps the next n entries, -n skips n, and a list is inserted. Anything
else replaces the old value. The data itself holds no null.
"""

from __future__ import annotations

from typing import Any

from ..base import shapes


def between(old: object, new: object) -> Any:
    if isinstance(new, dict):
        was = old if isinstance(old, dict) else {}
        changed = {k: between(was.get(k), part) for k, part in new.items() if was.get(k) != part}
        return changed | {key: None for key in was if key not in new}
    if isinstance(new, list):
        return _script(old if isinstance(old, list) else [], new)
    return new


def applied(old: object, patch: object) -> Any:
    """`old` is left as it is."""
    if isinstance(patch, dict):
        new = dict(old) if isinstance(old, dict) else {}
        for key, part in shapes.dictionary(patch).items():
            if part is None:
                new.pop(key, None)
            else:
                new[key] = applied(new.get(key), part)
        return new
    if isinstance(patch, list):
        return _run(old if isinstance(old, list) else [], patch)
    return patch


def _script(old: list[object], new: list[object]) -> list[Any]:
    script: list[Any] = []
    position = 0
    for entry in new:
        last = script[-1] if script else None
        try:
            found = old.index(entry, position)
        except ValueError:
            if isinstance(last, list):
                last.append(entry)
            else:
                script.append([entry])
            continue
        if found > position:
            script += [position - found, 1]
        elif isinstance(last, int):
            script[-1] += 1
        else:
            script.append(1)
        position = found + 1
    return script


def _run(old: list[object], script: list[object]) -> list[object]:
    new: list[object] = []
    position = 0
    for piece in script:
        if isinstance(piece, list):
            new += piece
        elif type(piece) is int and position + abs(piece) <= len(old):
            new += old[position : position + max(piece, 0)]
            position += abs(piece)
        else:
            raise shapes.refuse(piece, f"Use a list, or a count up to {len(old) - position}.")
    return new
