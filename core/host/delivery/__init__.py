"""Delivery of mail from the outbox to the platforms."""
