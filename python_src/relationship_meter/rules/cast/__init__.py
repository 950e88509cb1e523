"""The cast sheet: a spreadsheet with a character on each row. It is imported on first use."""
