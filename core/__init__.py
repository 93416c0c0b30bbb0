"""Cards, language, games, tables and the host: all that needs no platform or database."""
