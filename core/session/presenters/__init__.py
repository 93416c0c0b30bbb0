"""One presenter for each surface. Each is a function of a view, and reads no record."""
