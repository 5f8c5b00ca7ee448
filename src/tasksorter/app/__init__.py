"""Games run against a clock, and the stores that they commit to. No graphics."""
