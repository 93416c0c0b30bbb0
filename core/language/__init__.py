"""What players type and what they read."""
