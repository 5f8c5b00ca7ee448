"""The title and home."""
