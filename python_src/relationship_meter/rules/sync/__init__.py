"""One world over a network: `feed` says what a server sends, and `replica` applies it on a client.

A message is JSON: `{"n": its number, "steps": [...]}`. A step is what happened between two moments
at which all state was final; a frame has several only if it threw state away. It may have:

    join     `PROTOCOL`. The step starts from nothing, and has `targets`.
    targets  the peer's own target, and then those that it shares
    world    a patch of the day, the calendar, fading, item tags, stances, who is retired, and data
    progress how much of the day has run
    book     the rules that `rules` refers to, as a save has them, less what `privacy` cuts
    rules    for each target, by character: its number in `book`, or null for one that is gone
    states   for each target, by character: a patch of its state as a save has it, or null if it
             has none. One that is not stored, but has attitudes or sway, also has `unstored`.
    signals  in order, each as [character, its target's place in `targets`, signal, arguments...]

Nothing imports this package until a game is networked.
"""

PROTOCOL = 2
"""Raise it whenever a client of the last release could misread a message."""
