"""Window, scene graph, text, motion, particles and input. It knows nothing of this game."""
