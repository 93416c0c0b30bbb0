"""The view, and one presenter for each surface. A presenter reads no record."""
