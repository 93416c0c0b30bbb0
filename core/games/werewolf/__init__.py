"""Werewolf."""
