"""The shop and wardrobe."""
