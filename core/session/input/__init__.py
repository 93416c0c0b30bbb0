"""Turning what a person typed, pressed or picked into a command, and carrying it out."""
