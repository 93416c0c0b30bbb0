"""Acting on a text that is not an exact command."""
