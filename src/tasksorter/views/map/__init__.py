"""A pack's trail of levels."""
