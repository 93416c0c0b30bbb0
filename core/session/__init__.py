"""People, lobbies and tables: (records, input, now) to (records, notes), with no I/O."""
