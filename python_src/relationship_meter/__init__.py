"""Relationships for game characters."""
