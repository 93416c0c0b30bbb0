"""What each reader is shown and told: their view of a table, the news, and replies."""
