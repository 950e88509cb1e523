"""Numbers, checks and records. Nothing here knows a word of the game."""
