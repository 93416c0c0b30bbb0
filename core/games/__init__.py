"""The game interface, and a folder for each built-in game."""
