"""A running host: its settings, its logs and its HTTP server, and putting them together."""
