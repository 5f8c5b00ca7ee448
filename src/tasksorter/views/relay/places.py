"""Which view answers to each of Relay's routes."""

from tasksorter.ui.navigator import Places

PLACES: Places = {}
