"""The screens of My List."""
