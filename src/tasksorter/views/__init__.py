"""The game's screens, and the loop that runs them in a window."""
