"""Saving and loading. docs/saves.md has the schema, which every later release must still read.

`documents` turns a world or one relationship into plain data and back, `loading` puts it in play,
and `files` keeps it on disk. Import them only when needed: `json` and `re` are slow to import.
"""
