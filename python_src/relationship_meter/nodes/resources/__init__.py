"""The Godot resources: profiles, their parts, and personalities."""
