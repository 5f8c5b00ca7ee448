"""The report card after a round or a fight, and its review."""
