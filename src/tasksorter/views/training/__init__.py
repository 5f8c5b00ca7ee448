"""Training, and the page that shows how the player sorts."""
