"""What changes in play, as plain data, and the tables that it runs on."""
