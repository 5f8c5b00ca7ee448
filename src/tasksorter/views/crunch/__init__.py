"""Crunch Time's screens."""
