"""Intake, delivery and the clock, on asyncio, against the Store and Adapter interfaces."""
