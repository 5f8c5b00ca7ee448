"""The results of a Relay run."""
