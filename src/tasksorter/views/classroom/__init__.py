"""The pupil's screens: joining a class, signing in, set work and the live round."""
