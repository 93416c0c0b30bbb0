"""Texts through a phone that runs SMS Gateway for Android, in local mode."""
