"""From what a person typed, pressed or picked to a command, and on to whatever does it."""
