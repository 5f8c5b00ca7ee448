"""The Guide Book."""
