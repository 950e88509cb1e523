"""Saving and loading. Later releases must read the schema in docs/contributing/save-format.md.

`documents` turns a world or one relationship into plain data and back, `loading` puts it in play,
and `files` keeps it on disk. Import them only when needed: `json` and `re` are slow to import.
"""
