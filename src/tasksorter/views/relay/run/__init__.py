"""A Relay run on screen, from the first briefing to the last activation."""
