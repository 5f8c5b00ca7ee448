"""The sorting round, and the practice that uses the same table."""
