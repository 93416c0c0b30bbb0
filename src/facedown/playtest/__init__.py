"""Playing many games, and reporting on them."""
