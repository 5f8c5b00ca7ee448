"""Files in and out of the player's data folder."""
