"""Window, scene graph, text, motion, particles and input. It knows no rules and no screens."""
