"""Text to the system's voice or screen reader. The rest of the game talks to `lines.Speech`."""
