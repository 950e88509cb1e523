"""The command line's side of the forecast: reading a profile's file, and drawing the result."""
