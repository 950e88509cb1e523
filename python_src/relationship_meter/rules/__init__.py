"""The rules: one engine that runs any profile, with no knowledge of Godot.

What `relationship_meter` exports is public. The modules here are internal: the Godot nodes and
the command line use them, and they may change between releases.
"""

from .compiled import use_if_present

#: Why the rules run slowly in a game that should have them compiled; empty if nothing is wrong.
COMPILED_PROBLEM = use_if_present()
