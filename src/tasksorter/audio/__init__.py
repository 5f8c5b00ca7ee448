"""Synthesis and mixing. The rest of the game uses only `speaker.Speaker`."""
