"""What `selftest` and `bench` run. Only `cli` imports it, so the game never depends on it."""
