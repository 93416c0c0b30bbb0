"""The view of a table, and one presenter for each surface. A presenter reads no record."""
