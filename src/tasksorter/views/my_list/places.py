"""Which view answers to each of My List's routes."""

from tasksorter.ui.navigator import Places

PLACES: Places = {}
