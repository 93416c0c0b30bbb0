"""The host in memory, on a simulated clock, for tests, scripts and playtests."""
