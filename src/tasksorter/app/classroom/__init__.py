"""The pupil's side of a class: joining, signing in, set work and live rounds."""
