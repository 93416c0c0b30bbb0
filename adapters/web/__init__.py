"""A chat page for any browser."""
