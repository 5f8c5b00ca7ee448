"""Online Boss: pairing players, and refereeing their matches."""
