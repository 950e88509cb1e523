"""The plain-Python face: `World` and `Relationship`."""
