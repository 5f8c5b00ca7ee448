"""What the server has to tell the player, wherever in the game they are."""
