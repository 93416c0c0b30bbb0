"""The game interface, and the two built-in games."""
