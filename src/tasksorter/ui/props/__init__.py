"""Things and characters that stand on the desk and take no input."""
