"""The game's rules. They take timed moves and return events, with no clock, files or drawing."""
