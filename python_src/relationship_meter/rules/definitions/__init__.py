"""What a designer writes: profiles, personalities and settings."""
