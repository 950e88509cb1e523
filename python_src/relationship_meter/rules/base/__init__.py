"""Numbers, checks and records. Nothing here knows about relationships."""
