"""Who is playing: the badges of the people who share the computer."""
