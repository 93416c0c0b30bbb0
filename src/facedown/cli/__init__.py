"""The `facedown` program."""
